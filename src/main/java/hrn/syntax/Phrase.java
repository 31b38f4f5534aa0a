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
        return index >= 0 && index < lexemes.size()
                ? lexemes.get(index)
                : Lexeme.implied(EOF, span().source(), last().end());
    }
}
