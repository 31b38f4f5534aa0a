package hrn.syntax;

import static hrn.syntax.generated.HrnParser.*;

import java.util.List;

/**
 * The tokens of one statement, before it is parsed. Its blocks' braces are among them, but what the blocks hold is
 * kept apart, so that each statement parses, or fails to, on its own.
 *
 * @param keyword the type of the token that says what kind of statement this is
 */
record Phrase(int keyword, List<Lexeme> lexemes, List<Block> blocks) {
    /** A brace that the script lacks is implied. */
    record Block(Lexeme open, List<Phrase> phrases, Lexeme close) {}

    Span span() {
        return first().span().to(last().span());
    }

    Lexeme first() {
        return lexemes.get(0);
    }

    Lexeme last() {
        return lexemes.get(lexemes.size() - 1);
    }

    /** The token at this place, or the end of the statement if there is none. */
    Lexeme at(int index) {
        return index >= 0 && index < lexemes.size() ? lexemes.get(index) : end();
    }

    Lexeme end() {
        return Lexeme.implied(EOF, span().source(), last().end());
    }

    int afterBrackets(int place) {
        return Lexeme.afterBrackets(lexemes, place);
    }

    /** What is written from the token at this place on, or a stand-in if nothing is. */
    String textFrom(int place) {
        return at(place).is(EOF) ? "..." : at(place).span().to(last().span()).text();
    }

    boolean hasAfter(int type, Lexeme other) {
        return lexemes.stream().anyMatch(lexeme -> lexeme.is(type) && lexeme.start() > other.start());
    }

    /** Whether it ends inside brackets, after an operator, or in the middle of `if c then a else b`. */
    boolean plainlyGoesOn() {
        return last().isImplied() || last().carriesOn() || count(IF) > count(ELSE);
    }

    private long count(int type) {
        return lexemes.stream().filter(lexeme -> lexeme.is(type)).count();
    }
}
