package hrn.syntax;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A mistake and where it is.
 *
 * @param hint a way out, or empty
 * @param callers the calls that led here, innermost first
 * @param circumstance the run or moment in which it happened, or empty
 */
public record Diagnostic(Span span, String reason, String hint, List<Span> callers, String circumstance) {
    private static final int MOST_CALLERS = 4;
    private static final int WIDEST_EXCERPT = 160;

    public Diagnostic(Span span, String reason, String hint) {
        this(span, reason, hint, List.of(), "");
    }

    public String render() {
        var text = new StringBuilder(span.place() + ": error: " + reason + "\n" + excerpt(span));
        Set<List<Object>> lines = new HashSet<>();
        List<Span> distinct = callers.stream()
                .filter(caller -> !caller.equals(span) && lines.add(List.of(caller.source(), caller.line())))
                .toList();
        for (int i = 0; i < distinct.size(); i++) {
            // The outermost call is the user's own line, so it always shows.
            if (i < MOST_CALLERS - 1 || i == distinct.size() - 1) {
                text.append(distinct.get(i).place())
                        .append(": reached from here\n")
                        .append(excerpt(distinct.get(i)));
            }
        }
        if (!circumstance.isEmpty()) {
            text.append(circumstance).append('\n');
        }
        if (!hint.isEmpty()) {
            text.append("hint: ").append(hint).append('\n');
        }
        return text.toString();
    }

    private static String excerpt(Span span) {
        String line = span.source().line(span.line()).replace('\t', ' ');
        int from = span.start() - span.source().lineStart(span.line());
        if (from > WIDEST_EXCERPT - 20) {
            line = "..." + line.substring(from - 40);
            from = 43;
        }
        if (line.length() > WIDEST_EXCERPT) {
            line = line.substring(0, WIDEST_EXCERPT) + "...";
        }
        int to = Math.min(line.length(), from + span.end() - span.start());
        String number = "  " + span.line();
        return number + " | " + line + "\n" + " ".repeat(number.length()) + " | "
                + " ".repeat(line.codePointCount(0, from)) + "^".repeat(Math.max(1, line.codePointCount(from, to)))
                + "\n";
    }
}
