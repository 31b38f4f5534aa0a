package hrn.syntax;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The text of a script or module, and the name by which messages call it. Each is equal only to itself. */
public final class Source {
    private final String name;
    private final String text;
    private final int[] lineStarts;

    /** Drops a byte-order mark and makes every line end a line feed, as editors differ in both. */
    public Source(String name, String text) {
        this.name = name;
        this.text = (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        this.lineStarts = IntStream.rangeClosed(0, this.text.length())
                .filter(offset -> offset == 0 || this.text.charAt(offset - 1) == '\n')
                .toArray();
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    /** The line, counting from 1, that holds this offset into the text. */
    public int lineAt(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    public int lineCount() {
        return lineStarts.length;
    }

    public int lineStart(int line) {
        return lineStarts[line - 1];
    }

    public String line(int line) {
        return text.substring(lineStart(line), line < lineStarts.length ? lineStarts[line] - 1 : text.length());
    }
}
