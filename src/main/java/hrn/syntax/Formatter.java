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
