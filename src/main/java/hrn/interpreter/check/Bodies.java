package hrn.interpreter.check;

import hrn.base.Spelling;
import hrn.interpreter.Assignments;
import hrn.interpreter.Evaluation;
import hrn.syntax.Identifier;
import hrn.syntax.Span;
import hrn.syntax.Stmt;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules that hold across the lines of one network, task or experiment. */
final class Bodies {
    private final Findings findings;

    Bodies(Findings findings) {
        this.findings = findings;
    }

    void check(Stmt.Definition definition) {
        findings.requireDistinct(
                definition.formals().stream().map(Stmt.Formal::name).toList());
        List<Stmt> all = Assignments.statements(definition.body());
        // A line that did not parse may be the very one that seems to be missing.
        boolean whole = all.stream().noneMatch(Stmt.Broken.class::isInstance);
        switch (definition.sort()) {
            case NETWORK -> checkNetwork(definition, all, whole);
            case TASK -> checkTask(definition, all, whole);
            case EXPERIMENT -> checkExperiment(definition, all);
            case FUNCTION, SCHEDULE -> {}
        }
    }

    private static <T extends Stmt> List<T> only(Class<T> type, List<Stmt> statements) {
        return statements.stream().filter(type::isInstance).map(type::cast).toList();
    }

    private void checkNetwork(Stmt.Definition network, List<Stmt> all, boolean whole) {
        List<Stmt.Declare> layers = only(Stmt.Declare.class, all);
        Set<String> moved = new HashSet<>();
        List<String> states = layers.stream()
                .filter(layer -> layer.role() == Stmt.Role.STATE)
                .map(layer -> layer.name().text())
                .toList();
        checkRepeats(network.body(), new HashMap<>(), new HashSet<>());
        // Assigning to a state has a message of its own, which says to write `next`.
        only(Stmt.Assign.class, all).forEach(assign -> moved.add(assign.name().text()));
        for (Stmt.Next next : only(Stmt.Next.class, all)) {
            String name = next.state().text();
            moved.add(name);
            if (whole && !states.contains(name)) {
                Spelling.nearest(name, states).ifPresent(moved::add);
                String hint = Spelling.hint(name, states);
                findings.add(
                        next.state().span(),
                        "`" + name + "` is not a state, so it has no next value",
                        hint.isEmpty() ? "a state is declared as `state " + name + ": size`" : hint);
            }
        }
        for (Stmt.Declare layer : layers) {
            String name = layer.name().text();
            if (whole && layer.role() == Stmt.Role.STATE && !moved.contains(name)) {
                findings.add(
                        layer.name().span(),
                        "the state `" + name + "` has no `next` line",
                        "say what it holds at the next step: next " + name + " = ...");
            }
            if (!layer.options().isEmpty() && (layer.role() == Stmt.Role.INPUT || layer.role() == Stmt.Role.STATE)) {
                findings.add(
                        layer.options().get(0).span(),
                        "these options are for learned weights, and `" + name + "` has none",
                        "put them on the `layer` or `output` line whose weights they are for");
            }
        }
        if (whole && layers.stream().noneMatch(layer -> layer.role() == Stmt.Role.OUTPUT)) {
            findings.add(
                    network.name().span(),
                    "the network `" + network.name().text() + "` has no output",
                    "write `output` in place of `layer` on the line that gives its answer");
        }
    }

    /** What a block declares stays inside it here, since another branch may rightly declare the same. */
    private void checkRepeats(List<Stmt> block, Map<String, Stmt.Declare> declared, Set<String> moved) {
        for (Stmt statement : block) {
            if (statement instanceof Stmt.Declare layer) {
                Stmt.Declare first = declared.putIfAbsent(layer.name().text(), layer);
                if (first != null) {
                    findings.add(
                            layer.name().span(),
                            "this network already has a layer called `"
                                    + layer.name().text() + "`, on line "
                                    + first.span().line(),
                            "give each layer a name of its own");
                }
            } else if (statement instanceof Stmt.Next next
                    && !moved.add(next.state().text())) {
                findings.add(next.state().span(), "`" + next.state().text() + "` already has a `next` line", "");
            } else if (statement instanceof Stmt.Assign assign
                    && declared.containsKey(assign.name().text())) {
                String name = assign.name().text();
                boolean isState = Objects.requireNonNull(declared.get(name)).role() == Stmt.Role.STATE;
                findings.add(
                        assign.name().span(),
                        "`" + name + "` is a " + (isState ? "state" : "layer")
                                + " of this network, so it cannot be assigned",
                        isState
                                ? "to say what it holds at the next step, write next " + name + " = ..."
                                : "use another name here");
            }
            statement.blocks().forEach(inner -> checkRepeats(inner, new HashMap<>(declared), new HashSet<>(moved)));
        }
    }

    /** Tells whether a step may have been added by the end of the block. */
    private boolean checkNoteLines(List<Stmt> block, boolean steppedBefore) {
        boolean stepped = steppedBefore;
        for (Stmt statement : block) {
            if (statement instanceof Stmt.Note && stepped) {
                findings.add(
                        Placement.keyword(statement),
                        "a `note` line labels the whole trial, so it comes before the first step",
                        "to label one step, put `note` on the same line as that step");
            }
            boolean onEntry = stepped;
            for (List<Stmt> branch : statement.blocks()) {
                stepped |= checkNoteLines(branch, onEntry);
            }
            stepped |= statement instanceof Stmt.Step;
        }
        return stepped;
    }

    private void checkTask(Stmt.Definition task, List<Stmt> all, boolean whole) {
        boolean stepped = checkNoteLines(task.body(), false);
        for (Stmt statement : all) {
            if (statement instanceof Stmt.Note || statement instanceof Stmt.Step) {
                reserve(
                        Parts.labels(Parts.entries(statement)),
                        Stream.concat(Evaluation.COLUMNS.stream(), Stream.of("subject"))
                                .toList(),
                        "note");
            }
        }
        if (whole && !stepped) {
            findings.add(
                    task.name().span(),
                    "the task `" + task.name().text() + "` has no steps",
                    "a step is added by `study`, `present` or `test`");
        }
    }

    private void reserve(List<Identifier> names, Collection<String> columns, String what) {
        names.stream()
                .filter(name -> columns.contains(name.text()))
                .forEach(name -> findings.add(
                        name.span(),
                        "each row already has a column `" + name.text() + "`",
                        "give this " + what + " another name"));
    }

    private void checkExperiment(Stmt.Definition experiment, List<Stmt> all) {
        Set<Span> header = experiment.body().stream()
                .takeWhile(line -> line instanceof Stmt.Subjects
                        || line instanceof Stmt.Broken
                        || (line instanceof Stmt.Vary vary && !vary.within()))
                .map(Stmt::span)
                .collect(Collectors.toSet());
        List<Stmt.Vary> factors = only(Stmt.Vary.class, all);
        for (Stmt.Vary vary : factors) {
            if (vary.within() && experiment.body().stream().noneMatch(line -> line == vary)) {
                findings.add(
                        Placement.keyword(vary),
                        "a within-subject `vary` cannot stand in a loop or an `if`",
                        "move it out, to the experiment's own level");
            } else if (!vary.within() && !header.contains(vary.span())) {
                findings.add(
                        Placement.keyword(vary),
                        "a plain `vary` is between-subject, so it belongs at the top of the experiment",
                        "move it to the top to give each level new subjects, or end the line with `within` to let each subject go on to every level from here");
            }
        }
        List<Stmt.Subjects> counts = only(Stmt.Subjects.class, all);
        for (Stmt.Subjects subjects : counts) {
            if (!subjects.equals(counts.get(0)) || !header.contains(subjects.span())) {
                findings.add(Placement.keyword(subjects), "`subjects` stands once, at the top of the experiment", "");
            }
        }
        List<Identifier> names = factors.stream().map(Stmt.Vary::factor).toList();
        findings.requireDistinct(names);
        reserve(names, List.of("subject"), "factor");
        List<String> columns = Stream.concat(names.stream().map(Identifier::text), Stream.of("subject"))
                .toList();
        only(Stmt.RecordRow.class, all).forEach(record -> reserve(Parts.labels(record.entries()), columns, "value"));
    }
}
