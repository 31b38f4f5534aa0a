package hrn.interpreter.check;

import hrn.base.Problem;
import hrn.base.Spelling;
import hrn.data.None;
import hrn.data.Num;
import hrn.data.Value;
import hrn.interpreter.Assignments;
import hrn.interpreter.Indexing;
import hrn.interpreter.Literals;
import hrn.interpreter.Loader;
import hrn.syntax.Entry;
import hrn.syntax.Expr;
import hrn.syntax.Identifier;
import hrn.syntax.Operator;
import hrn.syntax.Span;
import hrn.syntax.Stmt;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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

    /** Where a bare word is likely to be text without its quotes. */
    private final Set<Span> maybeText = new HashSet<>();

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
            } else if (statement instanceof Stmt.Definition misplaced && definition != null) {
                // It has a message of its own, so calls to it need none.
                given.add(misplaced.name().text());
                callable.add(misplaced.name().text());
            }
        }
        callable.addAll(top.callableIn(body));
        body.forEach(this::check);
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
            Parts.entries(statement).stream()
                    .filter(entry -> entry.name() != null)
                    .forEach(entry -> maybeText.add(entry.value().span()));
            Parts.before(statement).forEach(statement instanceof Stmt.Step ? this::checkMaybeText : this::check);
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

    private void checkMaybeText(Expr expr) {
        maybeText.add(expr.span());
        check(expr);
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
            checkCall(call, name);
        } else if (expr instanceof Expr.ListLiteral
                || (expr instanceof Expr.Binary test && test.operator() == Operator.EQUAL)) {
            expr.children().forEach(this::checkMaybeText);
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
                    later.span().line() == name.span().line()
                            ? "`" + text + "` is used in its own equation"
                            : "`" + text + "` is used before it is computed, on line "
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
                    hintFor(name, isCalled));
        }
    }

    /** One wrong name is one mistake, however often it is used. */
    private void report(Expr.Name name, String reason, String hint) {
        if (reported.add(name.text())) {
            findings.add(name.span(), reason, hint);
        }
    }

    private String hintFor(Expr.Name unknown, boolean isCalled) {
        String name = unknown.text();
        var loader = new Loader();
        for (String module : Loader.stdlibNames()) {
            if (loader.stdlib(module).exports().containsKey(name)) {
                return "it is in the standard library: add the line `use " + module + "`";
            }
        }
        Set<String> candidates = new HashSet<>(top.names());
        candidates.addAll(given);
        candidates.addAll(List.of("true", "false", "none"));
        String hint = ForeignNames.advice(name, isCalled)
                .or(() -> top.ownerOf(name)
                        .filter(owner -> !isCalled && definition == null)
                        .map(owner -> keptInside(name, owner)))
                .orElseGet(() -> Spelling.hint(name, candidates));
        if (!hint.isEmpty() || isCalled) {
            return hint;
        }
        return maybeText.contains(unknown.span())
                ? "give it a value first; or if it is meant as text or a column's name, put it in quotes: \"" + name
                        + "\""
                : "give it a value first, as in " + name + " = ...";
    }

    private static String keptInside(String name, Stmt.Definition owner) {
        String where =
                "the " + owner.sort().word() + " `" + owner.name().text() + "` keeps its `" + name + "` to itself";
        return where
                + switch (owner.sort()) {
                    case EXPERIMENT ->
                        "; what it records is a column, written " + owner.name().text() + "." + name + " or \"" + name
                                + "\"";
                    case FUNCTION -> "; `return` gives a value back";
                    case NETWORK -> "; a layer is written net." + name + ", or \"" + name + "\" in a list of layers";
                    case TASK, SCHEDULE -> "; a column of results is written t." + name + " or \"" + name + "\"";
                };
    }

    private void checkCall(Expr.Apply call, Expr.Name callee) {
        String name = callee.text();
        boolean isUnknown = !given.contains(name) && !top.has(name);
        checkName(callee, true);
        if (name.equals("weighted") && inLearningLine) {
            call.arguments().forEach(argument -> checkSender(argument.value()));
        }
        if (!(isUnknown && ForeignNames.takesBareWords(name))) {
            call.arguments().forEach(argument -> checkMaybeText(argument.value()));
        }
        if (callable.contains(name) || top.callable.contains(name)) {
            return;
        }
        top.parametersOf(name)
                .ifPresent(parameters -> new Calls(findings, this::knownValue).check(call, name, parameters));
        if (given.contains(name) && !top.hasFromStart(name) && !top.imports.containsKey(name) && !top.incomplete) {
            findings.add(
                    callee.span(),
                    "`" + name + "` is not a function, so it cannot be called",
                    "to choose from a list, use square brackets, as in " + name + "[1]");
        }
        if (top.isBuiltin(name)
                && (name.equals("weighted")
                        || (name.equals("bias") && call.arguments().isEmpty()))) {
            checkLearned(call, name);
        }
    }

    /** A literal, or a builtin that no variable can hide, as when `dprime` is meant as a column's name. */
    private Optional<Value> knownValue(Expr expr) {
        if (expr instanceof Expr.Name name) {
            String text = name.text();
            boolean hidden = given.contains(text)
                    || locals.containsKey(text)
                    || top.variables.containsKey(text)
                    || top.known.containsKey(text)
                    || top.incomplete;
            return Optional.ofNullable(!hidden && top.isBuiltin(text) ? top.builtins.get(text) : null);
        }
        return Literals.valueOf(expr);
    }

    /** Only a layer can be meant, so no function is suggested. */
    private void checkSender(Expr sender) {
        if (sender instanceof Expr.Name name
                && !given.contains(name.text())
                && !locals.containsKey(name.text())
                && !top.has(name.text())) {
            String hint = Spelling.hint(name.text(), layers);
            report(
                    name,
                    "this network has no input, state or layer called `" + name.text() + "`",
                    hint.isEmpty() ? "declare it above this line, as in `input " + name.text() + ": size`" : hint);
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
