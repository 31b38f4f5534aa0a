package hrn.repl;

import static org.junit.jupiter.api.Assertions.assertEquals;

import hrn.Scripts;
import hrn.report.Event;
import hrn.runs.Progress;
import hrn.workspace.Outcome;
import hrn.workspace.Settings;
import java.nio.file.Path;
import java.util.Optional;

/** A REPL whose screen is a string, with results and messages in the order they came. */
final class Conversation implements Screen {
    /** Printing this is as good as pressing Ctrl-C at that moment. */
    static final String CTRL_C = "print(\"^C\")";

    final Repl repl;
    private final StringBuilder shown = new StringBuilder();
    volatile Progress progress = new Progress();
    Outcome outcome = new Outcome.Finished();

    Conversation(Settings settings, Optional<Size> terminal) {
        repl = new Repl(settings, this, () -> terminal);
    }

    static Conversation piped() {
        return new Conversation(Settings.defaults(Scripts.folder()), Optional.empty());
    }

    static Conversation on(int columns, int rows) {
        return new Conversation(Settings.defaults(Scripts.folder()), Optional.of(new Size(columns, rows)));
    }

    /** Gives all that has been shown since it was last taken. */
    String say(String... entries) {
        for (String entry : entries) {
            outcome = repl.enter(entry);
        }
        String text = shown.toString();
        shown.setLength(0);
        return text;
    }

    /** The same, for entries that must all succeed. */
    String run(String... entries) {
        var all = new StringBuilder();
        for (String entry : entries) {
            all.append(say(entry));
            assertEquals("", outcome.message(), entry);
        }
        return all.toString();
    }

    /** Saves the session, which must draw no warning, and runs the script. */
    Scripts.Ran replay() {
        Path file = Scripts.folder().resolve("saved.hrn");
        assertEquals("saved " + file + "\n", run(":save " + file));
        return Scripts.run(file).sound();
    }

    @Override
    public void print(String text) {
        shown.append(text);
    }

    @Override
    public void message(String text) {
        shown.append(text);
    }

    @Override
    public void show(Event event) {
        if (event instanceof Event.Printed printed && printed.text().equals("^C")) {
            Thread.currentThread().interrupt();
        } else if (event instanceof Event.Printed printed) {
            print(printed.text() + "\n");
        } else if (event instanceof Event.Claim claim) {
            print(claim.line() + "\n");
        }
    }

    @Override
    public void follow(Progress source) {
        progress = source;
    }
}
