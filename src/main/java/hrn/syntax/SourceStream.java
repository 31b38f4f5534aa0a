package hrn.syntax;

import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.misc.Interval;

/** Gives ANTLR whole code points, as its own streams do, but counts positions as a Span does. */
final class SourceStream implements CharStream {
    private final String text;
    private int offset;

    SourceStream(String text) {
        this.text = text;
    }

    @Override
    public void consume() {
        offset += Character.charCount(text.codePointAt(offset));
    }

    @Override
    public int LA(int ahead) {
        if (ahead != 1) {
            throw new UnsupportedOperationException("a lexer looks only at the next character");
        }
        return offset < text.length() ? text.codePointAt(offset) : EOF;
    }

    @Override
    public int mark() {
        return -1;
    }

    @Override
    public void release(int marker) {}

    @Override
    public int index() {
        return offset;
    }

    @Override
    public void seek(int index) {
        offset = index;
    }

    @Override
    public int size() {
        return text.length();
    }

    @Override
    public String getSourceName() {
        return UNKNOWN_SOURCE_NAME;
    }

    @Override
    public String getText(Interval interval) {
        return text.substring(interval.a, Math.min(text.length(), interval.b + 1));
    }
}
