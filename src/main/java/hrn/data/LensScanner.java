package hrn.data;

import hrn.base.Limits;
import hrn.base.Problem;
import hrn.base.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tokens of a LENS example file. Spaces between them are optional, so the reader asks for what it expects. */
final class LensScanner {
    private static final String OPENERS = "{([\"";
    private static final String CLOSERS = "})]\"";

    private final DataFile file;
    private final String text;
    private final Matcher real;
    private int at;

    LensScanner(DataFile file) {
        this.file = file;
        text = file.text();
        real = Pattern.compile("[+-]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?+\\d++)?+(?![.+-])|-(?![\\d.])")
                .matcher(text);
    }

    /** Where the next token starts. */
    int offset() {
        boolean inComment = false;
        for (; at < text.length(); at++) {
            char c = text.charAt(at);
            inComment = c == '#' || (inComment && c != '\n' && c != '\r');
            if (!inComment && !Character.isWhitespace(c)) {
                break;
            }
        }
        return at;
    }

    boolean atEnd() {
        return offset() == text.length();
    }

    /** The next token's first character, or 0 at the end. */
    char peek() {
        return atEnd() ? 0 : text.charAt(at);
    }

    boolean take(String word) {
        boolean found = text.startsWith(word, offset());
        at += found ? word.length() : 0;
        return found;
    }

    void require(String word) {
        if (!take(word)) {
            throw expected("`" + word + "`");
        }
    }

    boolean atWhole() {
        return peek() >= '0' && peek() <= '9';
    }

    int whole() {
        if (!atWhole()) {
            throw expected("a whole number");
        }
        int start = at;
        long value = 0;
        for (; at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9'; at++) {
            value = Math.min(value * 10 + text.charAt(at) - '0', Integer.MAX_VALUE);
        }
        if (value > Limits.ELEMENTS || text.startsWith(".", at)) {
            at = start;
            throw expected("a whole number up to " + Words.grouped(Limits.ELEMENTS));
        }
        return (int) value;
    }

    boolean atReal() {
        return real.region(offset(), text.length()).lookingAt();
    }

    /** Whether a number comes next as a word of its own, and not as the start of a group's name. */
    boolean atLoneReal() {
        return atReal() && (real.end() == text.length() || endsWord(text.charAt(real.end())));
    }

    /** NaN for a missing value. */
    double real() {
        if (!atReal()) {
            throw expected("a number");
        }
        double value = real.group().equals("-") ? Double.NaN : Decimals.POINT.value(real.group());
        if (Double.isInfinite(value)) {
            throw problem(at, DataFile.cited(real.group()) + " is too large to be a number");
        }
        at = real.end();
        return value;
    }

    /** A bare word, or the text inside brackets or quotes. */
    String block() {
        int start = offset();
        if (OPENERS.indexOf(peek()) < 0) {
            while (at < text.length() && !endsWord(text.charAt(at))) {
                at = Math.min(text.length(), at + (text.charAt(at) == '\\' ? 2 : 1));
            }
            if (at == start) {
                throw expected("a name");
            }
            return unshielded(start, at);
        }
        Deque<Character> awaited = new ArrayDeque<>();
        do {
            if (at >= text.length()) {
                throw problem(start, "this `" + text.charAt(start) + "` is never closed");
            }
            char c = text.charAt(at++);
            if (c == '\\') {
                at++;
            } else if (!awaited.isEmpty() && awaited.element() == c) {
                awaited.pop();
            } else if (OPENERS.indexOf(c) >= 0) {
                awaited.push(CLOSERS.charAt(OPENERS.indexOf(c)));
            }
        } while (!awaited.isEmpty());
        return unshielded(start + 1, at - 1);
    }

    private String unshielded(int start, int end) {
        return text.substring(start, end).replaceAll("(?s)\\\\(.)", "$1").replaceAll("\r\n?", "\n");
    }

    private static boolean endsWord(char c) {
        return Character.isWhitespace(c) || OPENERS.indexOf(c) >= 0 || CLOSERS.indexOf(c) >= 0;
    }

    Problem expected(String what) {
        if (atEnd()) {
            return problem(text.stripTrailing().length(), "the file ends where " + what + " should be");
        }
        String word = text.substring(at, Math.min(text.length(), at + 50)).split("\\s", 2)[0];
        return problem(at, "expected " + what + ", but found " + DataFile.cited(word));
    }

    Problem problem(int offset, String reason) {
        return file.problemAt(offset, reason, "");
    }
}
