package hrn.interpreter.check;

import hrn.base.Problem;
import hrn.base.Spelling;
import hrn.data.None;
import hrn.data.Num;
import hrn.interpreter.Assignments;
import hrn.interpreter.Binding;
import hrn.interpreter.Builtin;
import hrn.interpreter.Indexing;
import hrn.interpreter.Literals;
import hrn.interpreter.Loader;
import hrn.syntax.Entry;
import hrn.syntax.Expr;
import hrn.syntax.Identifier;
import hrn.syntax.Stmt;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks, for one scope, that each name has a value where it is used and that each call suits what it calls. */
final class Names {
    private final TopLevel top;
    private final Findings findings;
    private final Stmt.@Nullable Definition definition;
    private final Map<String, Identifier> locals;

    /** The names that may have been given a value by the line being checked. */
    private final Set<String> given = new HashSet<>();

    /** Variables that might hold something that can be called. */
    private final Set<String> callable = new HashSet<>();

    private final Set<String> layers = new HashSet<>();
    private final Set<String> reported = new HashSet<>();
    private boolean inLearningLine;

    /** For an experiment, which runs where it stands: the top-level names that have values by then. */
    private @Nullable Set<String> visibleAbove;

    Names(TopLevel top, Findings findings) {
        this(top, findings, null);
    }

    private Names(TopLevel top, Findings findings, Stmt.@Nullable Definition definition) {
        this.top = top;
        this.findings = findings;
        this.definition = definition;
        this.locals = definition == null ? top.variables : Assignments.within(definition.body());
    }

    void checkScope(List<Stmt> body) {
        for (Stmt statement : Assignments.statements(body)) {
            if (statement instanceof Stmt.Declare declare) {
                layers.add(declare.name().text());
            } else if (!(statement instanceof Stmt.Definition
                    || (statement instanceof Stmt.Assign assign && isPlainValue(assign.value())))) {
                Assignments.of(statement).forEach(name -> callable.add(name.text()));
            }
        }
        body.forEach(this::check);
    }

    private boolean isPlainValue(Expr expr) {
        return expr instanceof Expr.Apply call
                ? call.callee() instanceof Expr.Name name
                        && top.isBuiltin(name.text())
                        && !name.text().equals("pick")
                : !(expr instanceof Expr.Name
                        || expr instanceof Expr.Index
                        || expr instanceof Expr.Member
                        || expr instanceof Expr.Conditional);
    }

    private void check(Stmt statement) {
        if (statement instanceof Stmt.Definition inner) {
            checkDefinition(inner);
        } else if (statement instanceof Stmt.Use use) {
            top.unit.usedBy(use).ifPresent(used -> given.addAll(used.exports().keySet()));
        } else if (statement instanceof Stmt.Declare declare) {
            Stream.of(declare.size(), declare.columns())
                    .filter(Objects::nonNull)
                    .forEach(this::check);
            declare.options().forEach(option -> check(option.value()));
            inLearningLine = declare.role() == Stmt.Role.LAYER || declare.role() == Stmt.Role.OUTPUT;
            Stream.ofNullable(declare.value()).forEach(this::check);
            inLearningLine = false;
            Stream.ofNullable(declare.expect()).forEach(expect -> with(locals.keySet(), () -> check(expect)));
        } else if (statement instanceof Stmt.Next next) {
            with(locals.keySet(), () -> check(next.value()));
        } else {
            Parts.before(statement).forEach(this::check);
            if (statement instanceof Stmt.For || statement instanceof Stmt.While || statement instanceof Stmt.Train) {
                // A later line of a loop can give a value to an earlier one, next time round.
                given.addAll(Assignments.within(List.of(statement)).keySet());
            }
            Stream.ofNullable(statement instanceof Stmt.Train train ? train.until() : null)
                    .forEach(this::check);
            statement.blocks().forEach(block -> block.forEach(this::check));
        }
        Assignments.of(statement).forEach(name -> given.add(name.text()));
    }

    private void checkDefinition(Stmt.Definition inner) {
        var names = new Names(top, findings, inner);
        if (inner.sort() == Stmt.Sort.EXPERIMENT) {
            names.given.add("subject");
            names.visibleAbove = Set.copyOf(given);
            // The number of subjects may depend on any factor, wherever its line stands among them.
            inner.body().stream()
                    .filter(Stmt.Subjects.class::isInstance)
                    .forEach(line -> names.with(
                            inner.body().stream()
                                    .flatMap(other -> other instanceof Stmt.Vary vary && !vary.within()
                                            ? Stream.of(vary.factor().text())
                                            : Stream.empty())
                                    .toList(),
                            () -> names.check(((Stmt.Subjects) line).count())));
        } else if (inner.sort() == Stmt.Sort.NETWORK || inner.sort() == Stmt.Sort.FUNCTION) {
            names.given.add("studying");
        }
        for (Stmt.Formal formal : inner.formals()) {
            Stream.ofNullable(formal.fallback()).forEach(names::check);
            names.given.add(formal.name().text());
            names.callable.add(formal.name().text());
        }
        names.checkScope(inner.body());
    }

    private void with(Collection<String> more, Runnable check) {
        List<String> added = more.stream().filter(given::add).toList();
        check.run();
        added.forEach(given::remove);
    }

    private void check(Expr expr) {
        if (expr instanceof Expr.Name name) {
            checkName(name, false);
        } else if (expr instanceof Expr.Comprehension list) {
            check(list.source());
            callable.add(list.variable().text());
            with(
                    List.of(list.variable().text()),
                    () -> Stream.of(list.element(), list.condition())
                            .filter(Objects::nonNull)
                            .forEach(this::check));
        } else if (expr instanceof Expr.Apply call && call.callee() instanceof Expr.Name name) {
            checkName(name, true);
            call.arguments().forEach(argument -> check(argument.value()));
            checkCall(call, name.text());
        } else {
            expr.children().forEach(this::check);
            if (expr instanceof Expr.Index index
                    && Literals.valueOf(index.index()).orElse(None.NONE) instanceof Num position
                    && position.value() < 1) {
                Problem problem = Indexing.belowFirst(position.value());
                findings.add(index.index().span(), problem.reason(), problem.hint());
            } else if (expr instanceof Expr.RecordLiteral record) {
                findings.requireDistinct(Parts.labels(record.fields()));
            }
        }
    }

    private void checkName(Expr.Name name, boolean isCalled) {
        String text = name.text();
        boolean outer = top.hasFromStart(text)
                || (definition != null && (visibleAbove == null ? top.has(text) : visibleAbove.contains(text)));
        boolean hiddenLayer =
                layers.contains(text) && !isCalled && top.isBuiltin(text) && !top.variables.containsKey(text);
        if (given.contains(text) || (outer && !hiddenLayer)) {
            return;
        }
        Identifier later = locals.getOrDefault(text, top.variables.get(text));
        Stmt.Use use = top.importedBy.get(text);
        if (later != null && layers.contains(text)) {
            report(
                    name,
                    "`" + text + "` is used before it is computed, on line "
                            + later.span().line(),
                    "lines are worked out in order; to use its activity from the step before, copy it to a `state` with a `next` line");
        } else if (later != null && !isCalled) {
            report(
                    name,
                    "`" + text + "` has no value yet",
                    later.span().line() == name.span().line()
                            ? "give it a first value on an earlier line"
                            : "it is first given one on line " + later.span().line());
        } else if (use != null) {
            report(
                    name,
                    "`" + text + "` is used above the `use` line that brings it",
                    "move line " + use.span().line() + " to the top");
        } else if (!top.incomplete) {
            report(
                    name,
                    isCalled ? "there is no function called `" + text + "`" : "nothing is called `" + text + "`",
                    hintFor(text, isCalled));
        }
    }

    /** One wrong name is one mistake, however often it is used. */
    private void report(Expr.Name name, String reason, String hint) {
        if (reported.add(name.text())) {
            findings.add(name.span(), reason, hint);
        }
    }

    private String hintFor(String name, boolean isCalled) {
        var loader = new Loader();
        for (String module : Loader.stdlibNames()) {
            if (loader.stdlib(module).exports().containsKey(name)) {
                return "it is in the standard library: add the line `use " + module + "`";
            }
        }
        Set<String> candidates = new HashSet<>(top.names());
        candidates.addAll(given);
        candidates.addAll(List.of("true", "false", "none"));
        String hint = ForeignNames.advice(name, isCalled).orElseGet(() -> Spelling.hint(name, candidates));
        return hint.isEmpty() && !isCalled
                ? "if it is meant as text or a column's name, put it in quotes: \"" + name + "\""
                : hint;
    }

    private void checkCall(Expr.Apply call, String name) {
        if (callable.contains(name)
                || (definition != null
                        && top.variables.containsKey(name)
                        && !top.definitions.containsKey(name)
                        && !top.imports.containsKey(name))) {
            return;
        }
        top.parametersOf(name)
                .ifPresent(parameters -> findings.attempt(call.span(), () -> {
                    int[] positions = Binding.of(name, parameters, call);
                    for (int i = 0; i < positions.length; i++) {
                        Expr argument = call.arguments().get(i).value();
                        Builtin.Parameter parameter = parameters.get(positions[i]);
                        Literals.valueOf(argument)
                                .ifPresent(value -> findings.attempt(
                                        argument.span(),
                                        () -> Binding.require(name, parameter, value, argument.span())));
                    }
                }));
        if (top.isBuiltin(name)
                && (name.equals("weighted")
                        || (name.equals("bias") && call.arguments().isEmpty()))) {
            checkLearned(call, name);
        }
    }

    private void checkLearned(Expr.Apply call, String name) {
        if (!inLearningLine) {
            findings.add(
                    call.span(),
                    "`" + name + "` belongs in the equation of a `layer` or `output`",
                    "give it a `layer` line of its own, and use that layer here");
            return;
        }
        for (Entry argument : call.arguments()) {
            if (!(argument.value() instanceof Expr.Name sender)
                    || !(layers.contains(sender.text())
                            || callable.contains(sender.text())
                            || !given.contains(sender.text()))) {
                findings.add(
                        argument.span(),
                        "`weighted` takes the names of inputs, states and earlier layers",
                        "make this a `layer` of its own first");
            }
        }
    }
}
