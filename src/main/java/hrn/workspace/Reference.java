package hrn.workspace;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The page `docs/reference.md`. */
public final class Reference {
    private static final String INTRODUCTION = """
            # Reference

            Every keyword, standard definition and built-in function. `:help NAME` in the REPL and `hrn help NAME` show the same entries.
            The examples run as they are in the REPL; a script needs `use` lines for the modules that they draw on.

            This page is generated: `./hrn help --reference > docs/reference.md`.

            | Topic | Names |
            |---|---|
            """;

    private Reference() {}

    public static String markdown() {
        var contents = new StringBuilder(INTRODUCTION);
        var body = new StringBuilder();
        Map<String, Integer> headings = new HashMap<>();
        Help.byTopic().forEach((topic, entries) -> {
            contents.append("| ").append(link(topic, headings)).append(" |");
            body.append("\n## ").append(topic).append('\n');
            for (HelpEntry entry : entries) {
                contents.append(' ').append(link(entry.name(), headings));
                body.append("\n### ").append(entry.name()).append("\n\n").append(entry.markdown());
            }
            contents.append(" |\n");
        });
        return contents.append(body).toString();
    }

    /** Anchors ignore case, and a heading that repeats gets a number. */
    private static String link(String heading, Map<String, Integer> seen) {
        String anchor =
                heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
        int repeats = seen.merge(anchor, 1, Integer::sum) - 1;
        return "[" + heading + "](#" + anchor + (repeats == 0 ? "" : "-" + repeats) + ")";
    }
}
