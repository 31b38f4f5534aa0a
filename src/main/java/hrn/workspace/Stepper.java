package hrn.workspace;

import hrn.base.Cancelled;
import hrn.base.Words;
import hrn.data.None;
import hrn.data.Value;
import hrn.interpreter.Assignments;
import hrn.interpreter.Checkpoint;
import hrn.interpreter.Interpreter;
import hrn.interpreter.Unit;
import hrn.syntax.Expr;
import hrn.syntax.Stmt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Runs top-level statements so that the transcript always leads to the present state. One that fails is undone. One
 * that is interrupted keeps what it did, and is written down as whatever has the same effect.
 */
final class Stepper {
    private final Workspace workspace;
    private final Interpreter interpreter;
    private final Set<String> replacedParameters;
    private final Transcript transcript;
    private final Set<String> justWritten = ConcurrentHashMap.newKeySet();
    private String aftermath = "";

    Stepper(Workspace workspace, Set<String> replacedParameters, Transcript transcript) {
        this.workspace = workspace;
        this.interpreter = workspace.interpreter();
        this.replacedParameters = replacedParameters;
        this.transcript = transcript;
    }

    void noteWritten(String file) {
        justWritten.add(file);
    }

    /** What became of the work of the last statement to stop, as whole lines, or empty. It is given only once. */
    String takeAftermath() {
        String taken = aftermath;
        aftermath = "";
        return taken;
    }

    /** Hands on the value of each bare expression, unless it is a call that gives nothing. */
    void run(Unit unit, Consumer<Value> show) {
        for (Stmt statement : inRunningOrder(unit.script().statements())) {
            Cancelled.check();
            step(statement, unit).ifPresent(show);
        }
    }

    /** If a definition is used above its line, all come first. Unlike a script's, they replace those already there. */
    private static List<Stmt> inRunningOrder(List<Stmt> statements) {
        Map<String, Stmt> definitions = new LinkedHashMap<>();
        Set<String> mentioned = new HashSet<>();
        boolean isUsedEarly = false;
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.Definition definition && definition.sort() != Stmt.Sort.EXPERIMENT) {
                String name = definition.name().text();
                isUsedEarly |= definitions.putIfAbsent(name, definition) == null && mentioned.contains(name);
            }
            mentioned.addAll(SourceText.words(statement.span().text()));
        }
        if (!isUsedEarly) {
            return statements;
        }
        List<Stmt> order = new ArrayList<>(definitions.values());
        // A definition also displaces a variable of its name, and that must still happen in its own place.
        definitions.keySet().removeAll(Assignments.within(statements).keySet());
        statements.stream()
                .filter(statement -> !definitions.containsValue(statement))
                .forEach(order::add);
        return order;
    }

    private Optional<Value> step(Stmt statement, Unit unit) {
        Optional<Value> earlierMeaning = statement instanceof Stmt.Definition definition
                ? interpreter.lookUpCallable(definition.name().text()).map(Value.class::cast)
                : Optional.empty();
        Checkpoint before = interpreter.checkpoint();
        Set<String> files = workspace.results().written();
        justWritten.clear();
        Value value;
        try {
            value = interpreter.execute(statement, unit);
        } catch (RuntimeException | Error stopped) {
            if (stopped instanceof Cancelled) {
                keep(statement, unit, before);
            } else {
                undo(before);
            }
            // The transcript will not write these files, so later ones must get the names they would have had.
            workspace.results().forgetAllBut(files);
            justWritten.stream()
                    .filter(files::contains)
                    .forEach(file -> transcript.doubt("a statement that did not finish wrote over `" + file + "`"));
            throw stopped;
        }
        boolean shows =
                statement instanceof Stmt.Bare bare && (value != None.NONE || !(bare.value() instanceof Expr.Apply));
        writeDown(statement, unit, shows, earlierMeaning);
        return shows ? Optional.of(value) : Optional.empty();
    }

    private void writeDown(Stmt statement, Unit unit, boolean shows, Optional<Value> earlierMeaning) {
        if (statement instanceof Stmt.Use use) {
            transcript.addUse(use, unit);
        } else if (statement instanceof Stmt.Definition definition && definition.sort() != Stmt.Sort.EXPERIMENT) {
            transcript.addDefinition(definition, earlierMeaning);
        } else if (statement instanceof Stmt.Seed) {
            transcript.add("seed " + interpreter.seedInForce());
        } else if (statement instanceof Stmt.Parameter line) {
            // A script may set a parameter only once, but a session can go on to change it.
            String name = line.name().text();
            Value value = interpreter.lookUp(name).orElseThrow();
            String text = replacedParameters.contains(name)
                    ? SourceText.of(value).orElseGet(value::quoted)
                    : line.value().span().text();
            transcript.add(name + " = " + text, unit.folder(), interpreter.inputs());
        } else {
            String text = statement instanceof Stmt.Definition experiment
                    ? SourceText.of(experiment)
                    : statement.span().text();
            transcript.add(shows ? "print(" + text + ")" : text, unit.folder(), interpreter.inputs());
        }
    }

    private void undo(Checkpoint before) {
        Set<String> changed = new TreeSet<>(changedNetworks(before));
        before.assigned().keySet().forEach(name -> changed.add("`" + name + "`"));
        before.restore();
        aftermath = changed.isEmpty()
                ? ""
                : "what this statement did to " + Words.listing(List.copyOf(changed), "and") + " has been undone\n";
    }

    private void keep(Stmt statement, Unit unit, Checkpoint before) {
        OptionalLong trials = statement instanceof Stmt.Train train && hasPlainCounts(train)
                ? before.trialsLearned(train)
                : OptionalLong.empty();
        Set<String> lost = new TreeSet<>();
        if (trials.isPresent()) {
            transcript.add(
                    "# This training was interrupted.\n"
                            + SourceText.shortened((Stmt.Train) statement, trials.getAsLong()),
                    unit.folder(),
                    interpreter.inputs());
            aftermath = "the network keeps what it learned in " + Words.count(trials.getAsLong(), "trial") + "\n";
        } else {
            before.rewindChance();
            lost.addAll(changedNetworks(before));
        }
        before.assigned()
                .forEach((name, value) -> SourceText.of(value)
                        .ifPresentOrElse(
                                text -> transcript.add(name + " = " + text + "  # as an interruption left it"),
                                () -> lost.add("`" + name + "`")));
        if (!lost.isEmpty()) {
            String names = Words.listing(List.copyOf(lost), "and");
            String start =
                    Words.clipped(statement.span().text().lines().findFirst().orElse(""), 50);
            transcript.doubt("`" + start + "` was interrupted, and what it had done to " + names + " is not replayed");
            aftermath += "what was done to " + names + " is kept, but `:save` cannot replay it\n";
        }
    }

    /** A count that calls something might draw random numbers, which the shortened statement would not. */
    private static boolean hasPlainCounts(Stmt.Train train) {
        return Stream.concat(Stream.of(train.limit()), train.every().stream().map(Stmt.Every::interval))
                .noneMatch(amount -> hasCall(amount.count()));
    }

    private static boolean hasCall(Expr expr) {
        return expr instanceof Expr.Apply || expr.children().stream().anyMatch(Stepper::hasCall);
    }

    /** Each by its variable, where it has one. */
    private List<String> changedNetworks(Checkpoint before) {
        Map<String, Value> names = interpreter.names(true);
        return before.changedNetworks().stream()
                .map(network -> names.entrySet().stream()
                        .filter(variable -> network.equals(variable.getValue()))
                        .map(variable -> "`" + variable.getKey() + "`")
                        .findFirst()
                        .orElse(network.quoted()))
                .toList();
    }
}
