package hrn.syntax;

import java.util.List;

/**
 * Gives a script its usual spacing and indentation. It changes only spaces and blank lines: line breaks stay where the
 * author put them, and so does spacing that lines up with a neighbouring line.
 */
public final class Formatter {
    public sealed interface Result {}

    public record Formatted(String text) implements Result {}

    /** A script with mistakes of syntax is left alone, since its meaning is not known. */
    public record Refused(List<Diagnostic> mistakes) implements Result {}

    private Formatter() {}

    /** For a file's text as it is stored. Its byte-order mark and its kind of line end are kept. */
    public static Result format(String name, String stored) {
        var source = new Source(name, stored);
        Result result = format(source);
        if (!(result instanceof Formatted formatted)) {
            return result;
        } else if (formatted.text().equals(source.text())) {
            return new Formatted(stored);
        }
        return new Formatted((stored.startsWith("\uFEFF") ? "\uFEFF" : "")
                + formatted.text().replace("\n", stored.contains("\r\n") ? "\r\n" : "\n"));
    }

    public static Result format(Source source) {
        Outline outline = Outline.of(source);
        List<Diagnostic> mistakes = ScriptParser.parse(outline).mistakes();
        if (!mistakes.isEmpty()) {
            return new Refused(mistakes);
        }
        var page = new Page(Cells.of(outline));
        page.arrange();
        return new Formatted(page.text());
    }
}
