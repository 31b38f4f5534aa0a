package hrn.workspace;

import hrn.base.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The help for one name.
 *
 * @param aliases other words that it explains, such as `else` for `if`
 * @param text paragraphs, one on each line, with code between backticks
 * @param example a script that runs with the whole stdlib loaded, or empty
 * @param topic its heading in the reference
 * @param module the stdlib module that a script must `use` for it, or empty
 */
public record HelpEntry(
        String name,
        List<String> aliases,
        String signature,
        String text,
        List<Parameter> parameters,
        String example,
        String topic,
        String module) {
    /** The meaning is empty where only the text explains it. */
    public record Parameter(String name, String meaning) {}

    private static final String INDENT = "  ";

    /** A full stop ends a sentence unless a small letter or a bracket follows, as it does after "et al." */
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=\\.) (?![a-z(])|\n");

    /** Its name and its aliases. */
    public List<String> words() {
        return Stream.concat(Stream.of(name), aliases.stream()).toList();
    }

    /** The first sentence, for listings. */
    public String summary() {
        return SENTENCE_END.split(text, 2)[0];
    }

    /** For a terminal of this width. It ends with a line break. */
    public String plain(int columns) {
        List<String> parts = new ArrayList<>();
        parts.add(Words.wrapped(signature, "", INDENT + INDENT, columns));
        parts.add(text.lines()
                .map(paragraph -> Words.wrapped(paragraph, INDENT, INDENT, columns))
                .collect(Collectors.joining("\n")));
        int widest = explained().mapToInt(one -> one.name().length()).max().orElse(0);
        String hanging = " ".repeat(widest + 2 * INDENT.length());
        parts.add(explained()
                .map(one -> Words.wrapped(
                        one.meaning(),
                        (INDENT + one.name() + hanging).substring(0, hanging.length()),
                        hanging,
                        columns))
                .collect(Collectors.joining("\n")));
        parts.add(module.isEmpty() ? "" : INDENT + "A script needs `use " + module + "` for this.");
        parts.add(
                example.isEmpty()
                        ? ""
                        : "Example:\n" + example.indent(INDENT.length()).stripTrailing());
        return joined(parts);
    }

    /** Without a heading. It ends with a line break. */
    public String markdown() {
        return joined(List.of(
                "```text\n" + signature + "\n```",
                text.replace("\n", "\n\n"),
                explained()
                        .map(one -> "- `" + one.name() + "`: " + one.meaning())
                        .collect(Collectors.joining("\n")),
                module.isEmpty() ? "" : "A script needs `use " + module + "` for this.",
                example.isEmpty() ? "" : "```hrn\n" + example + "\n```"));
    }

    private Stream<Parameter> explained() {
        return parameters.stream().filter(one -> !one.meaning().isEmpty());
    }

    private static String joined(List<String> parts) {
        return parts.stream().filter(part -> !part.isEmpty()).collect(Collectors.joining("\n\n", "", "\n"));
    }
}
