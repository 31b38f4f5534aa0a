package hrn.repl;

import hrn.base.Cancelled;
import hrn.base.Problem;
import hrn.base.Words;
import hrn.data.Value;
import hrn.files.TextFiles;
import hrn.interpreter.Definition;
import hrn.report.Event;
import hrn.syntax.ScriptParser;
import hrn.syntax.Source;
import hrn.workspace.Help;
import hrn.workspace.Outcome;
import hrn.workspace.SavedScript;
import hrn.workspace.Session;
import hrn.workspace.Settings;
import hrn.workspace.Workspace;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The REPL without its terminal: entries go in as text, and text comes out. Interrupting the caller stops an entry. */
public final class Repl {
    private static final String FIRST_STEPS = """
            Type any hrn code, and a value alone to see it. Try these, one at a time:

              net = FeedForward(2, 1, units = 4)
              train net on boolean(XOR) for 2000 epochs with rate = 0.6, momentum = 0.9
              evaluate(net, boolean(XOR))
              FeedForward

            The last shows the network's equations. Copy them, change them, and enter yours.
            Tab completes a name, Up recalls an entry, and Ctrl-C stops what is running.

            """;

    /** What people type in R and Python. */
    private static final Map<String, Command> HABITS = Map.of(
            "help", Command.HELP, "ls", Command.VARS, "q", Command.QUIT, "quit", Command.QUIT, "exit", Command.QUIT);

    private static final Pattern HABIT = Pattern.compile("(\\w+)(?:\\((.*)\\))?");
    private static final Pattern COMMAND_LINE = Pattern.compile("(?m)^[:?][a-zA-Z].*\\R?");
    private static final int WIDEST_HELP = 100;
    private static final int TALLEST_SKETCH = 24;

    private final Settings settings;
    private final Screen screen;
    private final Supplier<Optional<Size>> terminal;
    private Session session;

    /** Comment lines that wait for the definition whose help they may be. */
    private String comments = "";

    private int entries;
    private boolean isOver;

    /** The terminal's size is asked for whenever it matters, and is empty for a pipe. */
    public Repl(Settings settings, Screen screen, Supplier<Optional<Size>> terminal) {
        this.settings = settings;
        this.screen = screen;
        this.terminal = terminal;
        this.session = new Session(settings, this::show, this::show);
    }

    Session session() {
        return session;
    }

    public boolean isOver() {
        return isOver;
    }

    /** Whether another line must be read before this can be entered. */
    static boolean isUnfinished(String text) {
        return !Command.starts(text) && ScriptParser.isUnfinished(text);
    }

    /** Does what `hrn run` would, before any entry. */
    public Outcome startWith(Path script) {
        return guarded(() -> session.startWith(script));
    }

    /** Takes code, a command, or a pasted mixture, and goes on until part of it does not finish. */
    public Outcome enter(String text) {
        Outcome outcome = new Outcome.Finished();
        for (String part : parts(text)) {
            if (outcome instanceof Outcome.Finished && !isOver) {
                outcome = guarded(() -> answer(part));
            }
        }
        return outcome;
    }

    /** Each command is a part by itself. */
    private static List<String> parts(String text) {
        List<String> parts = new ArrayList<>();
        int done = 0;
        for (Matcher command = COMMAND_LINE.matcher(text); command.find(); done = command.end()) {
            parts.add(text.substring(done, command.start()));
            parts.add(command.group());
        }
        parts.add(text.substring(done));
        return parts;
    }

    /** No error ends the REPL. */
    private Outcome guarded(Supplier<Session.Reply> work) {
        screen.follow(session.progress());
        Session.Reply reply;
        try {
            reply = work.get();
        } catch (Problem problem) {
            reply = new Session.Reply(new Outcome.Failed(Workspace.render(problem)), "");
        } catch (Cancelled cancelled) {
            reply = new Session.Reply(new Outcome.Interrupted(), "");
        } catch (OutOfMemoryError | StackOverflowError tooLarge) {
            reply = new Session.Reply(
                    new Outcome.Failed(Workspace.render(new Problem("there is not enough memory for this"))), "");
        } catch (RuntimeException | LinkageError fault) {
            reply = new Session.Reply(new Outcome.Failed(Workspace.renderFault(fault)), "");
        }
        screen.message(reply.outcome().message() + reply.aftermath());
        return reply.outcome();
    }

    private Session.Reply answer(String text) {
        String line = text.strip();
        Matcher habit = HABIT.matcher(line);
        if (line.startsWith("?")) {
            return obey(Command.HELP, line.replaceFirst("^\\?+", ""), false);
        } else if (line.startsWith(":")) {
            String[] words = line.split("\\s+", 2);
            return obey(
                    Command.of(words[0].replaceFirst("!$", "")),
                    words.length > 1 ? words[1] : "",
                    words[0].endsWith("!"));
        } else if (habit.matches()
                && HABITS.containsKey(habit.group(1))
                && !session.names().containsKey(habit.group(1))) {
            return obey(
                    Objects.requireNonNull(HABITS.get(habit.group(1))),
                    Objects.requireNonNullElse(habit.group(2), ""),
                    false);
        }
        String code = comments + text;
        comments = closingComments(code);
        return line.lines().allMatch(each -> each.isBlank() || isComment(each))
                ? finished()
                : session.enter(new Source("entry " + ++entries, code));
    }

    private static String closingComments(String code) {
        var closing = new StringBuilder();
        for (String line : code.split("\n", -1)) {
            if (isComment(line)) {
                closing.append(line).append('\n');
            } else {
                closing.setLength(0);
            }
        }
        return closing.toString();
    }

    private static boolean isComment(String line) {
        return line.stripLeading().startsWith("#");
    }

    private static Session.Reply finished() {
        return new Session.Reply(new Outcome.Finished(), "");
    }

    private Session.Reply obey(Command command, String written, boolean insists) {
        String argument = written.strip().replaceFirst("^([\"'])(.*)\\1$", "$2");
        if (command.argument.isEmpty() && !argument.isEmpty()) {
            throw new Problem("`" + command.word() + "` takes nothing after it");
        }
        switch (command) {
            case HELP -> screen.print(help(argument.replaceFirst("\\(\\)$", "")));
            case VARS -> screen.print(variables());
            case LOAD -> {
                return session.load(file(command, argument));
            }
            case SAVE -> save(file(command, argument), insists);
            case RESET -> {
                session = new Session(settings, this::show, this::show);
                screen.message("everything is forgotten\n");
            }
            case QUIT -> isOver = true;
        }
        return finished();
    }

    private static Path file(Command command, String name) {
        if (name.isEmpty()) {
            throw new Problem(
                    "`" + command.word() + "` needs the name of a file", "write " + command.word() + " my_model.hrn");
        }
        return path(name);
    }

    /** No shell has seen the name, so `~` is still in it. */
    static Path path(String name) {
        return name.startsWith("~/")
                ? TextFiles.resolve(Path.of(System.getProperty("user.home")), name.substring(2))
                : TextFiles.resolve(Path.of(""), name);
    }

    private void save(Path file, boolean replaces) {
        if (Files.isDirectory(file)) {
            throw new Problem("`" + file + "` is a folder, not a file");
        } else if (!replaces && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new Problem(
                    "`" + file + "` exists already", "choose another name, or replace it with :save! " + file);
        }
        SavedScript script = session.asScript(file);
        TextFiles.replace(file, script.text().getBytes(StandardCharsets.UTF_8));
        script.doubts().forEach(doubt -> screen.message("warning: " + doubt + "\n"));
        screen.message(
                "saved " + file + (script.doubts().isEmpty() ? "\n" : ", which may not give the same numbers\n"));
    }

    private String help(String question) {
        int columns = Math.min(WIDEST_HELP, size().columns());
        if (question.isEmpty() || question.startsWith(":")) {
            return (question.isEmpty() ? FIRST_STEPS : "")
                    + Stream.of(Command.values())
                            .map(command -> Words.wrapped(
                                    command.purpose,
                                    String.format("  %-22s", command.word() + " " + command.argument),
                                    " ".repeat(24),
                                    columns))
                            .collect(Collectors.joining("\n", "", "\n"));
        } else if (question.equals("topics")) {
            return Help.contents(columns);
        }
        // The stdlib's entries also say which module they come from.
        if (session.callable(question).orElse(null) instanceof Definition definition
                && (session.ownNames().containsKey(question)
                        || Help.named(question).isEmpty())) {
            return Help.of(definition.syntax()).plain(columns);
        }
        Value variable = session.names().get(question);
        return variable != null && Help.named(question).isEmpty()
                ? "`" + question + "` is your variable, and holds " + variable.describe()
                        + "; enter its name to see it\n"
                : Help.answer(question, columns);
    }

    private String variables() {
        Map<String, Value> names = session.ownNames();
        int widest = names.keySet().stream().mapToInt(String::length).max().orElse(0);
        int columns = size().columns();
        return names.isEmpty()
                ? "nothing is defined yet\n"
                : names.entrySet().stream()
                        .map(named -> String.format(
                                "%-" + widest + "s  %s",
                                named.getKey(),
                                Display.brief(named.getValue(), Math.max(1, columns - widest - 2))))
                        .map(line -> Words.clipped(line, columns) + "\n")
                        .collect(Collectors.joining());
    }

    private Size size() {
        return terminal.get().orElse(Size.PAGE);
    }

    private void show(Value value) {
        screen.print(
                terminal.get().map(size -> Display.fitted(value, size)).orElseGet(() -> Display.whole(value)) + "\n");
    }

    private void show(Event event) {
        if (event instanceof Event.Shown picture) {
            Size size = size();
            String sketch = picture.sketch()
                    .draw(Math.min(WIDEST_HELP, size.columns() - 1), Math.min(TALLEST_SKETCH, size.rows() - 3));
            screen.print(sketch.isEmpty() ? "" : sketch.stripTrailing() + "\n");
            screen.message("drew " + settings.results().resolve(picture.name()) + "\n");
        } else {
            screen.show(event);
        }
    }
}
