package hrn.repl;

import hrn.data.Fielded;
import hrn.data.ListValue;
import hrn.data.Value;
import hrn.interpreter.Builtin;
import hrn.interpreter.Loader;
import hrn.interpreter.Options;
import hrn.syntax.Highlights;
import hrn.workspace.Help;
import hrn.workspace.Session;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The ways to finish the word before the cursor.
 *
 * @param start where that word begins
 */
record Completions(int start, List<String> choices) {
    private static final Pattern COMMAND = Pattern.compile("\\s*(?:(:\\w*!?)(\\s+)?|\\?+)(.*)");
    private static final Pattern TRAINING_OPTION =
            Pattern.compile("(?s).*\\btrain(?:ing|\\b.*\\bwith)\\s+(?:[^{}]*,\\s*)?");
    private static final Pattern FILE_WANTED = Pattern.compile("(?s).*\\b(?:use|read_csv\\(|load\\(|file *=) *");

    /** The text is an entry as far as the cursor. */
    static Completions of(String text, Session session) {
        Matcher command = COMMAND.matcher(text);
        return command.matches() ? afterColon(text, command, session) : inCode(text, session);
    }

    private static Completions matching(String text, int start, Stream<String> candidates) {
        String typed = text.substring(start);
        return new Completions(
                start,
                candidates
                        .filter(choice -> choice.startsWith(typed))
                        .distinct()
                        .sorted()
                        .toList());
    }

    private static Completions afterColon(String text, Matcher typed, Session session) {
        if (typed.group(1) != null && typed.group(2) == null) {
            return matching(
                    text,
                    typed.start(1),
                    Stream.of(Command.values())
                            .map(command -> command.word() + (command.argument.isEmpty() ? "" : " ")));
        }
        Command command = typed.group(1) == null
                ? Command.HELP
                : Command.find(typed.group(1).replace("!", "")).orElse(Command.QUIT);
        return switch (command) {
            case LOAD, SAVE -> files(text, typed.start(3), "");
            case HELP ->
                matching(text, typed.start(3), Stream.concat(Help.words().stream(), session.names().keySet().stream()));
            default -> matching(text, text.length(), Stream.empty());
        };
    }

    private static Completions inCode(String text, Session session) {
        // With a letter added, the last token is whatever the cursor stands in.
        List<Highlights.Stretch> stretches = Highlights.of(text + "_");
        Highlights.Stretch last = stretches.get(stretches.size() - 1);
        int start = Math.min(last.start(), text.length());
        String before = text.substring(0, start);
        List<String> tokens = stretches.subList(0, stretches.size() - 1).stream()
                .filter(stretch -> stretch.category() != Highlights.Category.COMMENT)
                .map(stretch -> text.substring(stretch.start(), stretch.end()))
                .toList();
        Map<String, Value> names = session.names();
        if (last.category() == Highlights.Category.TEXT && text.startsWith("\"", start)) {
            return FILE_WANTED.matcher(before).matches()
                    ? files(text, start + 1, "\"")
                    : matching(
                            text,
                            start + 1,
                            tokens.stream()
                                    .flatMap(token -> fields(names.get(token)))
                                    .map(name -> name + "\""));
        } else if (last.category() != Highlights.Category.NAME) {
            return matching(text, start, Stream.empty());
        }
        String previous = tokens.isEmpty() ? "" : tokens.get(tokens.size() - 1);
        Optional<String> callee = callee(tokens);
        if (previous.equals(".")) {
            return matching(text, start, fields(valueBefore(tokens, tokens.size() - 1, names)));
        } else if (previous.equals("use")) {
            return matching(text, start, Loader.stdlibNames().stream());
        } else if (callee.isEmpty()
                && TRAINING_OPTION
                        .matcher(before.substring(before.lastIndexOf('\n') + 1))
                        .matches()) {
            return matching(text, start, Options.OF_TRAINING.keySet().stream().map(name -> name + " = "));
        }
        List<String> arguments =
                callee
                        .filter(unused -> previous.equals("(") || previous.equals(","))
                        .flatMap(session::callable)
                        .stream()
                        .flatMap(callable -> callable.parameters().stream())
                        .filter(parameter -> parameter.takes() == Builtin.Takes.REQUIRED
                                || parameter.takes() == Builtin.Takes.OPTIONAL)
                        .map(parameter -> parameter.name() + " = ")
                        .toList();
        if (start == text.length() && !arguments.isEmpty()) {
            return matching(text, start, arguments.stream());
        }
        Stream<String> ownWords = tokens.stream().filter(token -> Character.isLetter(token.codePointAt(0)));
        return matching(
                text,
                start,
                Stream.of(arguments.stream(), names.keySet().stream(), Help.words().stream(), ownWords)
                        .flatMap(words -> words));
    }

    /** The word before the innermost bracket that is still open, if that is a round one. */
    private static Optional<String> callee(List<String> tokens) {
        int depth = 0;
        for (int i = tokens.size() - 1; i > 0; i--) {
            depth += nesting(tokens.get(i));
            if (depth > 0) {
                return tokens.get(i).equals("(") ? Optional.of(tokens.get(i - 1)) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    /** 1 for an opening bracket, -1 for a closing one, and otherwise 0. */
    static int nesting(String token) {
        return switch (token) {
            case "(", "[", "{" -> 1;
            case ")", "]", "}" -> -1;
            default -> 0;
        };
    }

    /** Follows a chain such as `nets[2].hidden` back from this position, without running any code. */
    private static @Nullable Value valueBefore(List<String> tokens, int end, Map<String, Value> names) {
        if (end >= 4 && tokens.get(end - 1).equals("]") && tokens.get(end - 3).equals("[")) {
            // The elements of a list are taken to be alike, and a table's rows have its columns.
            Value whole = valueBefore(tokens, end - 3, names);
            return whole instanceof ListValue list && list.size() > 0 ? list.get(0) : whole;
        } else if (end >= 3 && tokens.get(end - 2).equals(".")) {
            String field = tokens.get(end - 1);
            return valueBefore(tokens, end - 2, names) instanceof Fielded owner
                            && owner.names().contains(field)
                    ? owner.field(field)
                    : null;
        }
        return end == 0 ? null : names.get(tokens.get(end - 1));
    }

    private static Stream<String> fields(@Nullable Value value) {
        return value instanceof Fielded fielded ? fielded.names().stream() : Stream.empty();
    }

    private static Completions files(String text, int start, String ending) {
        int name = Math.max(start, text.lastIndexOf('/') + 1);
        File[] found =
                Repl.path(text.substring(start, name)).toAbsolutePath().toFile().listFiles();
        return matching(
                text,
                name,
                Stream.ofNullable(found)
                        .flatMap(Stream::of)
                        .filter(file -> !file.isHidden() || text.startsWith(".", name))
                        .map(file -> file.getName() + (file.isDirectory() ? "/" : ending)));
    }
}
