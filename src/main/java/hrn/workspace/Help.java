package hrn.workspace;

import hrn.base.Problem;
import hrn.base.Resources;
import hrn.base.Spelling;
import hrn.base.Words;
import hrn.builtins.Builtins;
import hrn.interpreter.Builtin;
import hrn.interpreter.Definition;
import hrn.interpreter.Loader;
import hrn.syntax.Identifier;
import hrn.syntax.Span;
import hrn.syntax.Stmt;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The one source of help: the declaration of each builtin, the comments of the stdlib, and a page of keywords. */
public final class Help {
    private static final String EXAMPLE_INDENT = "  ";

    /** Read when help is first asked for. */
    private static final class Library {
        static final List<HelpEntry> KEYWORDS = readKeywords();
        static final List<HelpEntry> ALL = Stream.of(KEYWORDS, readStdlib(), readBuiltins())
                .flatMap(List::stream)
                .toList();
    }

    private Help() {}

    /** Keywords and options, the stdlib, and builtins, with the entries of each topic together. */
    public static List<HelpEntry> all() {
        return Library.ALL;
    }

    /** The part of all that is about keywords and options. */
    public static List<HelpEntry> keywords() {
        return Library.KEYWORDS;
    }

    /** There can be several, as a word may be both a keyword and a function. */
    public static List<HelpEntry> named(String name) {
        return all().stream().filter(entry -> entry.words().contains(name)).toList();
    }

    /** The entries that mention every word, in any case. Those that do so in their name or summary come first. */
    public static List<HelpEntry> search(String words) {
        List<String> wanted = List.of(words.toLowerCase(Locale.ROOT).split("\\s+"));
        Predicate<String> mentions = text -> wanted.stream().allMatch(text.toLowerCase(Locale.ROOT)::contains);
        return all().stream()
                .filter(entry -> mentions.test(String.join(
                        " ",
                        entry.name(),
                        entry.signature(),
                        entry.text(),
                        entry.topic(),
                        entry.module(),
                        entry.parameters().stream()
                                .map(HelpEntry.Parameter::meaning)
                                .collect(Collectors.joining(" ")))))
                .sorted(Comparator.comparing((HelpEntry entry) -> !mentions.test(entry.name()))
                        .thenComparing(entry -> !mentions.test(entry.summary())))
                .toList();
    }

    /** What to show someone who asks about a name, or else searches for words. A Problem if nothing matches. */
    public static String answer(String question, int columns) {
        List<HelpEntry> named = named(question);
        if (!named.isEmpty()) {
            return named.stream().map(entry -> entry.plain(columns)).collect(Collectors.joining("\n"));
        }
        List<HelpEntry> found = search(question);
        if (found.isEmpty()) {
            throw new Problem("no help mentions `" + question + "`", Spelling.hint(question, words()));
        }
        int widest =
                found.stream().mapToInt(entry -> entry.name().length()).max().orElseThrow();
        return found.stream()
                .map(entry -> String.format("  %-" + widest + "s  %s", entry.name(), entry.summary()))
                .map(line -> Words.clipped(line, columns) + "\n")
                .collect(Collectors.joining("", "These mention `" + question + "`:\n", ""));
    }

    /** Every word that has an entry. */
    public static List<String> words() {
        return all().stream().flatMap(entry -> entry.words().stream()).toList();
    }

    /** The entries under each heading, in order. */
    public static Map<String, List<HelpEntry>> byTopic() {
        return all().stream().collect(Collectors.groupingBy(HelpEntry::topic, LinkedHashMap::new, Collectors.toList()));
    }

    /** Every name, by topic. */
    public static String contents(int columns) {
        var text = new StringBuilder();
        byTopic().forEach((topic, entries) -> {
            String names = entries.stream().map(HelpEntry::name).collect(Collectors.joining(" "));
            text.append(Words.wrapped(topic + ": " + names, "", "    ", columns))
                    .append('\n');
        });
        return text.toString();
    }

    /** The entry for a definition in a user's own script. */
    public static HelpEntry of(Stmt.Definition definition) {
        return of(definition, "");
    }

    /** The entry for a definition, a constant or a `parameter` line. The module is empty outside the stdlib. */
    public static Optional<HelpEntry> ofStatement(Stmt statement, String module) {
        if (statement instanceof Stmt.Definition definition) {
            return Optional.of(of(definition, module));
        } else if (statement instanceof Stmt.Assign constant) {
            return Optional.of(ofConstant(constant.name(), constant.span(), constant.help(), module));
        }
        return statement instanceof Stmt.Parameter line
                ? Optional.of(ofConstant(line.name(), line.span(), line.help(), module))
                : Optional.empty();
    }

    private static HelpEntry ofConstant(Identifier name, Span span, String comment, String module) {
        List<String> lines = span.text().lines().toList();
        String signature = lines.get(0) + (lines.size() > 1 ? " ..." : "");
        return commented(List.of(name.text()), signature, comment, List.of(), topicOf(module), module);
    }

    private static HelpEntry of(Stmt.Definition definition, String module) {
        String name = definition.name().text();
        List<Builtin.Parameter> parameters = Definition.parametersOf(definition);
        String heading = definition.sort() == Stmt.Sort.EXPERIMENT ? name : signature(name, parameters);
        return commented(
                List.of(name),
                definition.sort().word() + " " + heading,
                definition.help(),
                explained(parameters),
                topicOf(module),
                module);
    }

    private static String topicOf(String module) {
        return module.isEmpty() ? "" : "The module " + module;
    }

    /** The indented lines of a comment are its example. */
    private static HelpEntry commented(
            List<String> names,
            String signature,
            String comment,
            List<HelpEntry.Parameter> parameters,
            String topic,
            String module) {
        Map<Boolean, List<String>> lines = comment.lines()
                .filter(line -> !line.isBlank())
                .collect(Collectors.partitioningBy(line -> line.startsWith(EXAMPLE_INDENT)));
        // A line that stops in mid-sentence was only wrapped.
        String text = String.join("\n", lines.getOrDefault(false, List.of())).replaceAll("(?<![.:?!])\n", " ");
        String example = String.join("\n", lines.getOrDefault(true, List.of())).stripIndent();
        return new HelpEntry(
                names.get(0), names.subList(1, names.size()), signature, text, parameters, example, topic, module);
    }

    private static String signature(String name, List<Builtin.Parameter> parameters) {
        return parameters.stream()
                .map(parameter -> switch (parameter.takes()) {
                    case REQUIRED -> parameter.name();
                    case OPTIONAL ->
                        parameter.name() + " = " + parameter.fallback().quoted();
                    case REST -> parameter.name() + "...";
                    case NAMED_REST -> "name = value, ...";
                })
                .collect(Collectors.joining(", ", name + "(", ")"));
    }

    private static List<HelpEntry.Parameter> explained(List<Builtin.Parameter> parameters) {
        return parameters.stream()
                .map(parameter -> new HelpEntry.Parameter(parameter.name(), parameter.help()))
                .toList();
    }

    private static List<HelpEntry> readBuiltins() {
        return Builtins.TOPICS.stream()
                .flatMap(topic -> topic.builtins().stream()
                        .map(builtin -> new HelpEntry(
                                builtin.name(),
                                List.of(),
                                signature(builtin.name(), builtin.parameters()),
                                builtin.help(),
                                explained(builtin.parameters()),
                                builtin.example(),
                                topic.title(),
                                "")))
                .toList();
    }

    private static List<HelpEntry> readStdlib() {
        var loader = new Loader();
        return Loader.stdlibNames().stream()
                .flatMap(module -> loader.stdlib(module).exports().values().stream()
                        .flatMap(statement -> ofStatement(statement, module).stream()))
                .toList();
    }

    /** "= " starts a topic. "== " starts an entry with its names; then come its form, and a comment as in the stdlib. */
    private static List<HelpEntry> readKeywords() {
        List<HelpEntry> entries = new ArrayList<>();
        String page = Resources.text("help/keywords.txt").orElseThrow().replace("\r", "");
        Pattern.compile("(?m)^= ").splitAsStream(page).skip(1).forEach(topic -> {
            List<String> parts = List.of(topic.split("(?m)^== ", -1));
            for (String part : parts.subList(1, parts.size())) {
                String[] lines = part.split("\n", 3);
                entries.add(commented(
                        List.of(lines[0].split(" ", -1)),
                        lines[1],
                        lines[2],
                        List.of(),
                        parts.get(0).strip(),
                        ""));
            }
        });
        return List.copyOf(entries);
    }
}
