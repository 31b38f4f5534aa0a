package hrn.lsp;

import hrn.syntax.Source;
import hrn.syntax.Span;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/**
 * A script as the editor has it. The protocol counts lines from 0, and columns in UTF-16 units as Java does.
 *
 * @param file where it is, or for an untitled one, where it is taken to be
 */
record Document(String uri, int version, String text, Path file, Source source) {
    Document(String uri, int version, String text, Path file) {
        this(uri, version, text, file, new Source(file.toString(), text));
    }

    static Optional<Path> fileOf(String uri) {
        try {
            return uri.startsWith("file:")
                    ? Optional.of(Path.of(URI.create(uri.replace(" ", "%20"))))
                    : Optional.empty();
        } catch (IllegalArgumentException notLocal) {
            return Optional.empty();
        }
    }

    /** A position past the end of its line, or of the text, means that end. */
    int offset(Position position) {
        int line = Math.max(0, position.getLine()) + 1;
        if (line > source.lineCount()) {
            return source.text().length();
        }
        int column = Math.max(0, position.getCharacter() - dropped(source, line));
        return source.lineStart(line) + Math.min(column, source.line(line).length());
    }

    /** The span may be in this script or in one that it uses. */
    Range range(Span span) {
        return new Range(position(span.source(), span.start()), position(span.source(), span.end()));
    }

    private Position position(Source in, int offset) {
        int line = in.lineAt(offset);
        return new Position(line - 1, offset - in.lineStart(line) + dropped(in, line));
    }

    /** An editor that sends a byte-order mark counts it, but a Source leaves it out. */
    private int dropped(Source in, int line) {
        return line == 1 && in == source && text.startsWith("\uFEFF") ? 1 : 0;
    }
}
