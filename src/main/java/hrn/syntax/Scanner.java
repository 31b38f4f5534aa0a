package hrn.syntax;

import static hrn.syntax.generated.HrnParser.*;

import hrn.base.Limits;
import hrn.syntax.generated.HrnLexer;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a source into tokens, and never fails. The grammar's lexer does all but the inside of a text. Words that are
 * keywords only in some places come out as names.
 */
final class Scanner {
    private static final String FOREIGN_QUOTES = "'`‘’“”„";

    private final Source source;
    private final String text;
    private final SourceStream stream;
    private final HrnLexer lexer;
    private int previousType = NEWLINE;

    private Scanner(Source source) {
        this.source = source;
        this.text = source.text();
        this.stream = new SourceStream(text);
        this.lexer = new HrnLexer(stream);
    }

    /** Every token, comments and line breaks included. */
    static List<Lexeme> scan(Source source) {
        var scanner = new Scanner(source);
        List<Lexeme> lexemes = new ArrayList<>();
        for (Lexeme next = scanner.next(0); !next.is(EOF); next = scanner.next(0)) {
            lexemes.add(next);
        }
        return lexemes;
    }

    static boolean isSpace(char c) {
        return c != '\n'
                && (Character.isWhitespace(c)
                        || Character.isSpaceChar(c)
                        || "\u0085\u200B\u2060\uFEFF".indexOf(c) >= 0);
    }

    /** The text from one offset to another, less any spaces at its end. */
    static Span trimmed(Source source, int start, int end) {
        int last = end;
        while (last > start && isSpace(source.text().charAt(last - 1))) {
            last--;
        }
        return new Span(source, start, last);
    }

    private Lexeme next(int textsAround) {
        Token token = lexer.nextToken();
        int type = token.getType();
        if (type == EOF) {
            return Lexeme.implied(EOF, source, text.length());
        }
        int start = token.getStartIndex();
        if (Keywords.isContextual(type) || (Keywords.isReserved(type) && previousType == DOT)) {
            type = NAME;
        }
        previousType = type;
        if (type == QUOTE) {
            return text(start, textsAround);
        } else if (type == COMMENT) {
            return new Lexeme(COMMENT, trimmed(source, start, stream.index()));
        } else if (type == SLASH && text.startsWith("//", start)) {
            // What follows is probably prose, whose brackets and quotes mean nothing.
            stream.seek(lineEnd(start));
            return new Lexeme(FOREIGN, from(start));
        } else if (type == FOREIGN && FOREIGN_QUOTES.indexOf(text.charAt(start)) >= 0 && !followsValue(start)) {
            return foreignText(start);
        }
        return new Lexeme(type, from(start));
    }

    private Lexeme text(int start, int textsAround) {
        List<Lexeme> pieces = new ArrayList<>(List.of(new Lexeme(QUOTE, from(start))));
        Diagnostic fault = null;
        while (true) {
            int at = stream.index();
            int c = stream.LA(1);
            if (c == '"') {
                stream.consume();
                pieces.add(new Lexeme(UNQUOTE, from(at)));
                return new Lexeme(QUOTE, from(start), pieces, fault);
            } else if (c == '\n' || c == EOF) {
                return new Lexeme(QUOTE, from(start), pieces, fault != null ? fault : unclosedText(start));
            } else if (c != '{') {
                pieces.add(characters());
            } else if (textsAround == Limits.NESTING) {
                stream.seek(lineEnd(at));
                fault = Nesting.tooDeep(new Span(source, at, at + 1));
            } else {
                Diagnostic inHole = hole(pieces, textsAround + 1);
                fault = fault != null ? fault : inHole;
            }
        }
    }

    private Lexeme characters() {
        int start = stream.index();
        int at = start;
        while (at < text.length() && "\"{\n".indexOf(text.charAt(at)) < 0) {
            boolean escapes = text.charAt(at) == '\\' && at + 1 < text.length() && text.charAt(at + 1) != '\n';
            at += escapes ? 2 : 1;
        }
        stream.seek(at);
        return new Lexeme(CHARACTERS, from(start));
    }

    /** Adds the tokens of `{...}` to the pieces, and gives what is wrong with them. */
    private @Nullable Diagnostic hole(List<Lexeme> pieces, int textsAround) {
        Lexeme open = next(textsAround);
        pieces.add(open);
        Diagnostic fault = null;
        for (int depth = 1; depth > 0; ) {
            Lexeme next = next(textsAround);
            if (next.is(NEWLINE, EOF)) {
                stream.seek(next.start());
                return fault != null && Nesting.isTooDeep(fault)
                        ? fault
                        : new Diagnostic(
                                open.span(),
                                "this `{` puts a value into the text, but has no `}` to match",
                                "write \"n = {n}\" for a value, or `\\{` for the brace itself");
            }
            pieces.add(next);
            fault = fault != null ? fault : next.fault();
            depth += next.is(LBRACE) ? 1 : next.is(RBRACE) ? -1 : 0;
        }
        return fault;
    }

    private Diagnostic unclosedText(int start) {
        Span span = from(start);
        String hint = "add a `\"` before the end of the line; for a line break inside text, write `\\n`";
        if (span.text().contains("”")) {
            hint = "`”` is a curly quote, as word processors make them; retype it as `\"`";
        } else if (span.text().contains("\\\"")) {
            hint = "`\\\"` is a quote inside the text; for a backslash at its end, write `\\\\`";
        }
        return new Diagnostic(span, "this text has no closing quote", hint);
    }

    /** Text in another kind of quote is taken whole, so that it draws one message. */
    private Lexeme foreignText(int start) {
        boolean straight = text.charAt(start) == '\'' || text.charAt(start) == '`';
        String closers = straight ? text.substring(start, start + 1) : "‘’“”\"";
        int at = start + 1;
        while (at < text.length() && text.charAt(at) != '\n' && closers.indexOf(text.charAt(at)) < 0) {
            at++;
        }
        boolean closed = at < text.length() && text.charAt(at) != '\n';
        stream.seek(closed ? at + 1 : at);
        String inside = text.substring(start + 1, at);
        boolean showable = closed && inside.length() <= 40 && !inside.contains("\"");
        Span span = from(start);
        return new Lexeme(
                QUOTE,
                span,
                List.of(new Lexeme(CHARACTERS, span)),
                new Diagnostic(
                        span,
                        straight
                                ? "text goes in double quotes"
                                : "these are curly quotes, as word processors make them, and text needs straight ones",
                        "write \"" + (showable ? inside : "...") + "\""));
    }

    /** A quote straight after a value is a prime, as in d', and opens nothing. */
    private boolean followsValue(int offset) {
        return offset > 0
                && (Character.isLetterOrDigit(text.charAt(offset - 1)) || ")]".indexOf(text.charAt(offset - 1)) >= 0);
    }

    private int lineEnd(int offset) {
        int end = text.indexOf('\n', offset);
        return end < 0 ? text.length() : end;
    }

    private Span from(int start) {
        return new Span(source, start, stream.index());
    }
}
