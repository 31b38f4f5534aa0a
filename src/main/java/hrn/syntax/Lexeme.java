package hrn.syntax;

import static hrn.syntax.generated.HrnParser.*;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A token. A whole text is one, of type QUOTE, so that its quotes and braces confuse nobody but the grammar.
 *
 * @param type one of the grammar's token types
 * @param pieces for a text, the tokens that the grammar sees in it
 * @param fault what is wrong with it, whatever stands around it
 */
record Lexeme(
        int type, Span span, List<Lexeme> pieces, @Nullable Diagnostic fault) {
    Lexeme(int type, Span span) {
        this(type, span, List.of(), null);
    }

    /** A token that takes up no room, such as the end of a statement or a bracket that should have been there. */
    static Lexeme implied(int type, Source source, int offset) {
        return new Lexeme(type, new Span(source, offset, offset));
    }

    /** The tokens as the grammar sees them, with each text in its pieces. */
    static List<Lexeme> spelledOut(List<Lexeme> lexemes) {
        List<Lexeme> all = new ArrayList<>();
        for (Lexeme lexeme : lexemes) {
            if (lexeme.pieces.isEmpty()) {
                all.add(lexeme);
            } else {
                all.addAll(spelledOut(lexeme.pieces));
            }
        }
        return all;
    }

    /** The place after this token, or after the bracket that closes it if it opens one. */
    static int afterBrackets(List<Lexeme> lexemes, int place) {
        int next = place;
        int depth = 0;
        do {
            Lexeme lexeme = lexemes.get(next++);
            depth += lexeme.opens() ? 1 : lexeme.closes() ? -1 : 0;
        } while (depth > 0 && next < lexemes.size());
        return next;
    }

    /** A message that points at this token. */
    Optional<Diagnostic> say(String reason, String hint) {
        return Optional.of(new Diagnostic(span, reason, hint));
    }

    Lexeme as(int newType) {
        return new Lexeme(newType, span, pieces, fault);
    }

    String text() {
        return span.text();
    }

    int start() {
        return span.start();
    }

    int end() {
        return span.end();
    }

    /** An accented letter can be typed in two ways that look the same, and both must be one name. */
    Identifier identifier() {
        return new Identifier(Normalizer.normalize(text(), Normalizer.Form.NFC), span);
    }

    boolean is(int... types) {
        for (int candidate : types) {
            if (type == candidate) {
                return true;
            }
        }
        return false;
    }

    boolean isName(String... words) {
        return type == NAME && List.of(words).contains(text());
    }

    boolean isImplied() {
        return start() == end();
    }

    boolean isKeyword() {
        return Keywords.isKeyword(type);
    }

    boolean opens() {
        return is(LPAREN, LBRACKET, LBRACE, BLOCK_OPEN);
    }

    boolean closes() {
        return is(RPAREN, RBRACKET, RBRACE, BLOCK_CLOSE);
    }

    boolean isOperator() {
        return (type >= EQUAL && type <= CARET) || is(AND, OR, NOT, IN);
    }

    /** Whether a line that ends with this goes on to the next. */
    boolean carriesOn() {
        return isOperator() || is(COMMA, ASSIGN, COLON, THEN, ELSE);
    }

    boolean isUnit() {
        return is(EPOCHS, EPOCH, TRIALS, TRIAL);
    }

    boolean startsValue() {
        return startsOnlyValue() || is(LPAREN, LBRACKET, MINUS);
    }

    /** Whether this can start a value but could not continue the one before it. */
    boolean startsOnlyValue() {
        return is(NAME, NUMBER, QUOTE, TRUE, FALSE, NONE, NOT, IF, LBRACE);
    }

    boolean endsValue() {
        return is(NAME, NUMBER, TRUE, FALSE, NONE, RPAREN, RBRACKET, RBRACE, UNQUOTE)
                || (type == QUOTE && !pieces.isEmpty());
    }

    boolean touches(Lexeme next) {
        return end() == next.start();
    }

    /** The width of the margin of the line that this is on. */
    int margin() {
        String text = span.source().text();
        int from = span.source().lineStart(span.line());
        int width = 0;
        for (int at = from; at < start() && Scanner.isSpace(text.charAt(at)); at++) {
            width += text.charAt(at) == '\t' ? 4 : 1;
        }
        return width;
    }
}
