package hrn.repl;

import hrn.base.DeepThread;
import hrn.base.Version;
import java.io.IOError;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.Buffer;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;
import org.jline.reader.Widget;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/** Feeds the REPL from a terminal, through JLine. */
public final class LineEditor implements AutoCloseable {
    /** The launcher sets this to learn which classes the editor needs, without a terminal and leaving no history. */
    private static final boolean IS_REHEARSAL = Boolean.getBoolean("hrn.rehearsal");

    /** JLine logs stack traces over such trifles as a history file that cannot be written. */
    private static final Logger JLINE_LOG = Logger.getLogger("org.jline");

    private static final Size UNMEASURED = new Size(80, 24);
    private static final int NARROWEST = 20;

    private final Terminal terminal;

    private LineEditor(Terminal terminal) {
        this.terminal = terminal;
        // Ctrl-C stops the work in hand. While a line is read, JLine has a handler of its own.
        Thread worker = Thread.currentThread();
        terminal.handle(Terminal.Signal.INT, signal -> worker.interrupt());
        Attributes attributes = terminal.getAttributes();
        attributes.setLocalFlag(Attributes.LocalFlag.ECHOCTL, false);
        terminal.setAttributes(attributes);
        // Some pseudo-terminals have no size, and JLine then finds no room for the prompt.
        if (terminal.getSize().getColumns() == 0) {
            terminal.setSize(org.jline.terminal.Size.of(UNMEASURED.columns(), UNMEASURED.rows()));
        }
    }

    /** Empty if standard input is not a terminal. */
    public static Optional<LineEditor> open() {
        JLINE_LOG.setLevel(Level.OFF);
        try {
            if (!TerminalProvider.load("jni").isSystemStream(SystemStream.Input) && !IS_REHEARSAL) {
                return Optional.empty();
            }
            // Asking the terminal how it joins characters would hold up the first prompt.
            return Optional.of(new LineEditor(TerminalBuilder.builder()
                    .system(true)
                    .provider("jni")
                    .dumb(true)
                    .graphemeCluster(false)
                    .encoding(StandardCharsets.UTF_8)
                    .build()));
        } catch (IOException | LinkageError unavailable) {
            return Optional.empty();
        }
    }

    public Size size() {
        org.jline.terminal.Size size = terminal.getSize();
        return size.getColumns() < NARROWEST || size.getRows() == 0
                ? UNMEASURED
                : new Size(size.getColumns(), size.getRows());
    }

    /** Reads entries until the user leaves. */
    public void feed(Repl repl) {
        LineReader reader = reader(repl);
        terminal.writer().println("hrn " + Version.number() + ". Type :help to begin, and :quit to leave.");
        // The stdlib loads while the user types.
        reader.getWidgets().put(LineReader.CALLBACK_INIT, () -> {
            DeepThread.of(repl.session()::loadStdlib).start();
            return true;
        });
        while (!repl.isOver()) {
            try {
                // A Ctrl-C that came too late to stop an entry must not stop the next.
                Thread.interrupted();
                repl.enter(reader.readLine("hrn> "));
            } catch (UserInterruptException cleared) {
                // At the prompt, Ctrl-C only drops the line.
            } catch (EndOfFileException | IOError closed) {
                return;
            }
        }
    }

    private LineReader reader(Repl repl) {
        boolean hasColour = System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        LineReader reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .appName("hrn")
                .parser(new EntryParser(repl, this::isIndentedLineWaiting))
                .completer((unused, line, candidates) -> {
                    if (line instanceof EntryParser.Parsed parsed) {
                        candidates.addAll(parsed.candidates());
                    }
                })
                .highlighter(new Colours(hasColour))
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, "...  ")
                .variable(LineReader.INDENTATION, 2)
                .variable(LineReader.BLINK_MATCHING_PAREN, 0)
                .variable(LineReader.FEATURES_MAX_BUFFER_SIZE, 20_000)
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.INSERT_TAB, true)
                .option(LineReader.Option.HISTORY_IGNORE_SPACE, false)
                .option(LineReader.Option.HISTORY_REDUCE_BLANKS, false)
                .build();
        // JLine would take the spaces before any closing bracket for indentation.
        KeyMap<Binding> keys = Objects.requireNonNull(reader.getKeyMaps().get(LineReader.MAIN));
        keys.bind(new Reference(LineReader.SELF_INSERT), ")", "]");
        keys.bind((Widget) () -> closeBlock(reader.getBuffer()), "}");
        if (!IS_REHEARSAL) {
            reader.setVariable(LineReader.HISTORY_FILE, historyFile(System.getenv()));
        }
        if (!hasColour) {
            reader.setVariable(LineReader.COMPLETION_STYLE_STARTING, "bold");
        }
        return reader;
    }

    /** A brace that starts a line moves out by one level. */
    private static boolean closeBlock(Buffer buffer) {
        String before = buffer.upToCursor();
        if (before.endsWith("  ")
                && before.substring(before.lastIndexOf('\n') + 1).isBlank()) {
            buffer.backspace(2);
        }
        buffer.write('}');
        return true;
    }

    private boolean isIndentedLineWaiting() {
        try {
            int next = terminal.reader().peek(1);
            return next == ' ' || next == '\t';
        } catch (IOException e) {
            return false;
        }
    }

    static Path historyFile(Map<String, String> environment) {
        Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
        return Stream.of("XDG_STATE_HOME", "LOCALAPPDATA")
                .map(name -> Path.of(environment.getOrDefault(name, "")))
                .filter(Path::isAbsolute)
                .findFirst()
                .orElse(home.resolve(".local/state"))
                .resolve("hrn/history");
    }

    @Override
    public void close() {
        try {
            terminal.close();
        } catch (IOException | IOError gone) {
            // A terminal that has hung up has no settings to put back.
        }
    }
}
