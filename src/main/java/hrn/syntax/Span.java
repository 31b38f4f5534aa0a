package hrn.syntax;

/** A stretch of a source, by offsets into its Java string. The end is not included. */
public record Span(Source source, int start, int end) {
    public String text() {
        return source.text().substring(start, end);
    }

    public int line() {
        return source.lineAt(start);
    }

    /** Counts characters from 1. */
    public int column() {
        return source.text().codePointCount(source.lineStart(line()), start) + 1;
    }

    /** From the start of this span to the end of another. */
    public Span to(Span last) {
        return new Span(source, start, last.end);
    }

    /** "file:line:column". */
    public String place() {
        return source.name() + ":" + line() + ":" + column();
    }
}
