package hrn.repl;

import hrn.base.Problem;
import hrn.syntax.ScriptParser;
import hrn.syntax.Source;
import hrn.workspace.Outcome;
import java.io.BufferedReader;
import java.io.IOException;

/** Feeds the REPL from something other than a terminal, a statement at a time and without prompts. */
public final class Pipe {
    private final BufferedReader input;
    private final Repl repl;
    private Outcome worst = new Outcome.Finished();

    private Pipe(BufferedReader input, Repl repl) {
        this.input = input;
        this.repl = repl;
    }

    /** Goes on after an error, but not after an interruption. Gives the last outcome that was not a success, if any. */
    public static Outcome feed(BufferedReader input, Repl repl) {
        var pipe = new Pipe(input, repl);
        try {
            pipe.readAll();
        } catch (IOException e) {
            throw new Problem("the input cannot be read: " + e.getMessage());
        }
        return pipe.worst;
    }

    private void readAll() throws IOException {
        String line = input.readLine();
        while (line != null) {
            String entry = line;
            line = null;
            // A program at the other end may be waiting for the answer, so only lines that have come are looked at.
            while (line == null && (Repl.isUnfinished(entry) || input.ready())) {
                line = input.readLine();
                if (line == null) {
                    break;
                } else if (Repl.isUnfinished(entry) ? !Command.starts(line) : continues(entry, line)) {
                    entry += "\n" + line;
                    line = null;
                }
            }
            Outcome outcome = repl.enter(entry);
            worst = outcome instanceof Outcome.Finished ? worst : outcome;
            if (repl.isOver() || outcome instanceof Outcome.Interrupted) {
                return;
            }
            line = line == null ? input.readLine() : line;
        }
    }

    /** Whether the line belongs to a statement that could have ended, as `else` or `with` does. */
    private static boolean continues(String entry, String line) {
        return !Command.starts(entry)
                && !Command.starts(line)
                && statements(entry) == 1
                && statements(entry + "\n" + line) == 1;
    }

    private static int statements(String text) {
        return ScriptParser.parse(new Source("", text)).statements().size();
    }
}
