package hrn.workspace;

import hrn.base.DeepThread;
import hrn.builtins.Builtins;
import hrn.data.Value;
import hrn.engine.KernelChoice;
import hrn.interpreter.Callable;
import hrn.interpreter.Interpreter;
import hrn.interpreter.Loader;
import hrn.interpreter.Unit;
import hrn.interpreter.check.Checker;
import hrn.report.Event;
import hrn.runs.Progress;
import hrn.syntax.Diagnostic;
import hrn.syntax.Script;
import hrn.syntax.Source;
import hrn.syntax.Stmt;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A workspace that takes code an entry at a time, with the stdlib loaded, and can give back what it did as a script.
 * Interrupting the thread that called a method stops its work.
 */
public final class Session {
    /**
     * How an entry ended.
     *
     * @param aftermath what became of the work of a statement that stopped, as whole lines, or empty
     */
    public record Reply(Outcome outcome, String aftermath) {}

    private final Settings settings;
    private final Workspace workspace;
    private final Interpreter interpreter;
    private final Transcript transcript = new Transcript();
    private final Stepper stepper;
    private final Consumer<Event> listener;
    private final Consumer<Value> show;
    private boolean hasStdlib;
    private boolean hasBegun;

    /** The listener is given what is printed and written, and `show` the value of each bare expression. */
    public Session(Settings settings, Consumer<Event> listener, Consumer<Value> show) {
        this.settings = settings;
        this.listener = listener;
        this.show = show;
        this.workspace = new Workspace(settings, this::hear);
        this.interpreter = workspace.interpreter();
        this.stepper = new Stepper(workspace, settings.parameters().keySet(), transcript);
    }

    private void hear(Event event) {
        if (event instanceof Event.Written file) {
            stepper.noteWritten(file.name());
        }
        listener.accept(event);
    }

    public Progress progress() {
        return workspace.progress();
    }

    /** Happens when it is first needed, unless another thread has done it by then. */
    public synchronized void loadStdlib() {
        if (!hasStdlib) {
            Loader.stdlibNames()
                    .forEach(module -> interpreter.bring(workspace.loader().stdlib(module)));
            hasStdlib = true;
        }
    }

    /** Starts the session by doing all that `hrn run` does with a script. */
    public Reply startWith(Path script) {
        loadStdlib();
        Outcome outcome = workspace.run(script, Map.of(), unit -> {
            // The interpreter must see the `seed` lines ahead, but leave the definitions to the stepper.
            List<Stmt> seeds = unit.script().statements().stream()
                    .filter(Stmt.Seed.class::isInstance)
                    .toList();
            interpreter.prepare(
                    new Unit(new Script(unit.script().source(), seeds, List.of()), unit.folder(), Map.of(), List.of()));
            begin();
            stepper.run(unit, unused -> {});
        });
        return new Reply(outcome, stepper.takeAftermath());
    }

    private void begin() {
        if (!hasBegun && settings.seed().isPresent()) {
            transcript.add("seed " + interpreter.seedInForce());
        }
        hasBegun = true;
    }

    /** Runs what was typed. Files are found from the working folder. */
    public Reply enter(Source entry) {
        return run(entry, Path.of(entry.name()), true);
    }

    /** Runs a script, which may rely on the session's names. A Problem if it cannot be read. */
    public Reply load(Path file) {
        return run(Workspace.read(file), file, false);
    }

    private Reply run(Source source, Path file, boolean isTyped) {
        Outcome outcome = DeepThread.call(() -> {
            Map<String, Value> known = names();
            Unit unit = workspace.loader().load(source, file);
            List<Diagnostic> mistakes = Checker.check(unit, Builtins.BY_NAME, known, isTyped);
            if (!mistakes.isEmpty()) {
                return new Outcome.Rejected(Workspace.render(mistakes));
            }
            begin();
            interpreter.takeSeedsAsWritten();
            return workspace.attempt(() -> stepper.run(unit, isTyped ? show : unused -> {}));
        });
        return new Reply(outcome, stepper.takeAftermath());
    }

    /** What the session has defined or imported, the stdlib included. */
    public Map<String, Value> names() {
        loadStdlib();
        return interpreter.names(true);
    }

    /** The session's own variables and definitions. */
    public Map<String, Value> ownNames() {
        loadStdlib();
        return interpreter.names(false);
    }

    /** What a call to this name would reach. */
    public Optional<Callable> callable(String name) {
        loadStdlib();
        return interpreter.lookUpCallable(name);
    }

    /** What has been done so far, as a script to be kept in this file. */
    public SavedScript asScript(Path file) {
        loadStdlib();
        String options = settings.kernels() == KernelChoice.SIMD
                ? ""
                : " --kernels " + settings.kernels().word();
        String preface = "Saved from the REPL. `hrn run " + file.getFileName() + options + "` replays it.";
        return DeepThread.call(() -> transcript.asScript(file, preface, workspace.loader()));
    }
}
