package hrn.interpreter.check;

import hrn.base.Spelling;
import hrn.interpreter.Assignments;
import hrn.interpreter.Kind;
import hrn.interpreter.Options;
import hrn.syntax.Entry;
import hrn.syntax.Expr;
import hrn.syntax.Identifier;
import hrn.syntax.Operator;
import hrn.syntax.Span;
import hrn.syntax.Stmt;
import hrn.syntax.Stmt.Sort;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks that each statement stands in a kind of block that has it, and that its options exist. */
final class Placement {
    /** The sort is null at the top level. */
    private record Where(@Nullable Sort sort, boolean nested, boolean inLoop, boolean canBreak) {}

    private final Findings findings;
    private final boolean interactive;

    Placement(Findings findings, boolean interactive) {
        this.findings = findings;
        this.interactive = interactive;
    }

    void checkTopLevel(List<Stmt> statements) {
        statements.forEach(statement -> check(statement, new Where(null, false, false, false)));
        Map<String, Stmt.Parameter> parameters = new HashMap<>();
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.Parameter parameter) {
                parameters.putIfAbsent(parameter.name().text(), parameter);
            }
        }
        for (Stmt statement : Assignments.statements(statements)) {
            for (Identifier name : Assignments.of(statement)) {
                Stmt.Parameter parameter = parameters.get(name.text());
                if (parameter != null && parameter != statement && !(statement instanceof Stmt.Broken)) {
                    findings.add(
                            name.span(),
                            "`" + name.text() + "` is a parameter (line "
                                    + parameter.span().line() + "), so nothing else can set it",
                            "use another name here");
                }
            }
        }
    }

    private void check(Stmt statement, Where where) {
        checkPlace(statement, where);
        checkValues(statement);
        Where inner;
        if (statement instanceof Stmt.Definition definition) {
            inner = new Where(definition.sort(), false, false, false);
            new Bodies(findings).check(definition);
        } else {
            boolean loops = statement instanceof Stmt.For || statement instanceof Stmt.While;
            boolean trains = statement instanceof Stmt.Train;
            inner = new Where(
                    where.sort(), true, where.inLoop() || loops || trains, loops || (where.canBreak() && !trains));
        }
        statement.blocks().forEach(block -> block.forEach(each -> check(each, inner)));
    }

    private void checkPlace(Stmt statement, Where where) {
        Sort sort = where.sort();
        if (statement instanceof Stmt.Bare bare) {
            if (!(bare.value() instanceof Expr.Apply) && !(interactive && sort == null && !where.nested())) {
                boolean compares = bare.value() instanceof Expr.Binary binary && binary.operator() == Operator.EQUAL;
                findings.add(
                        bare.span(),
                        "this value is worked out and then thrown away",
                        compares
                                ? "a value is assigned with one `=`"
                                : sort == Sort.FUNCTION
                                        ? "put `return` in front to give it back"
                                        : "print(...) shows it, and `name = ...` keeps it");
            }
        } else if (statement instanceof Stmt.Use
                || statement instanceof Stmt.Seed
                || statement instanceof Stmt.Parameter
                || statement instanceof Stmt.Definition) {
            require(
                    sort == null && !where.nested(),
                    statement,
                    "at the top level of a script",
                    where,
                    "move it out of every pair of braces");
        } else if (statement instanceof Stmt.Break) {
            require(
                    where.canBreak(),
                    statement,
                    "in a `for` or `while` loop",
                    where,
                    where.inLoop() ? "`until` stops training early" : "");
        } else if (statement instanceof Stmt.Return exit) {
            require(sort == Sort.FUNCTION || sort == Sort.SCHEDULE, statement, "in a function or schedule", where, "");
            if (sort == Sort.SCHEDULE && exit.value() != null) {
                findings.add(
                        exit.span(),
                        "a schedule gives the table of what it records, so its `return` takes no value",
                        "`record` the value, or make this a function");
            }
        } else if (statement instanceof Stmt.RecordRow) {
            require(
                    sort == Sort.EXPERIMENT || sort == Sort.SCHEDULE,
                    statement,
                    "in an experiment or schedule",
                    where,
                    "wrap these lines in `experiment name { ... }`, whose name is then the table of rows");
        } else if (statement instanceof Stmt.Subjects || statement instanceof Stmt.Vary) {
            require(
                    sort == Sort.EXPERIMENT,
                    statement,
                    "in an experiment",
                    where,
                    "put it at the top of `experiment name { ... }`");
        } else if (statement instanceof Stmt.Step || statement instanceof Stmt.Note) {
            require(
                    sort == Sort.TASK,
                    statement,
                    "in a task",
                    where,
                    statement instanceof Stmt.Step step && step.verb() == Stmt.Verb.TEST
                            ? "to test a network, use evaluate(net, trials)"
                            : "the steps of a trial go inside `task name(...) { ... }`");
        } else if (statement instanceof Stmt.Train || statement instanceof Stmt.Claim) {
            require(
                    sort != Sort.NETWORK && sort != Sort.TASK,
                    statement,
                    "outside networks and tasks",
                    where,
                    "move it to the top level, or into an experiment, schedule or function");
        } else if (statement instanceof Stmt.Declare
                || statement instanceof Stmt.Next
                || statement instanceof Stmt.Init
                || statement instanceof Stmt.Training) {
            require(
                    sort == Sort.NETWORK,
                    statement,
                    "in a network",
                    where,
                    sort == null ? "equations go inside `network Name(...) { ... }`" : "");
            if (where.inLoop()) {
                findings.add(
                        keyword(statement),
                        "a network's `" + keyword(statement).text() + "` lines cannot be in a loop",
                        "a loop can work out a value that such a line then uses");
            }
        }
    }

    private void require(boolean fits, Stmt statement, String place, Where where, String hint) {
        if (!fits) {
            Sort sort = where.sort();
            String here = sort == null ? "" : ", but this is " + (sort == Sort.EXPERIMENT ? "an " : "a ") + sort.word();
            Span keyword = keyword(statement);
            findings.add(
                    keyword,
                    "`" + (statement instanceof Stmt.Train ? "train" : keyword.text()) + "` belongs " + place
                            + (statement instanceof Stmt.Break ? "" : here),
                    hint);
        }
    }

    static Span keyword(Stmt statement) {
        Span span = statement.span();
        return new Span(
                span.source(),
                span.start(),
                span.start()
                        + (int) span.text()
                                .chars()
                                .takeWhile(Character::isLetter)
                                .count());
    }

    private void checkValues(Stmt statement) {
        findings.requireDistinct(Parts.labels(Parts.entries(statement)));
        if (statement instanceof Stmt.Train train) {
            checkOptions(train.options(), Options.OF_TRAINING, "training");
            findings.require(
                    train.limit().count(),
                    Kind.COUNT,
                    "the number of " + train.limit().unit().word());
            train.every()
                    .forEach(every ->
                            findings.require(every.interval().count(), Kind.POSITIVE_COUNT, "the interval of `every`"));
        } else if (statement instanceof Stmt.Training training) {
            checkOptions(training.options(), Options.OF_TRAINING, "training");
        } else if (statement instanceof Stmt.Declare declare) {
            checkOptions(declare.options(), Options.OF_WEIGHTS, "a layer's weights");
            Stream.of(declare.size(), declare.columns())
                    .filter(Objects::nonNull)
                    .forEach(size -> findings.require(
                            size, Options.SIZE, "the size of `" + declare.name().text() + "`"));
        } else if (statement instanceof Stmt.Seed seed) {
            findings.require(seed.value(), Kind.WHOLE, "the seed");
        } else if (statement instanceof Stmt.Subjects subjects) {
            findings.require(subjects.count(), Kind.POSITIVE_COUNT, "the number of subjects");
        } else if (statement instanceof Stmt.Vary vary) {
            findings.require(
                    vary.levels(), Kind.LIST, "the levels of `" + vary.factor().text() + "`");
        } else if (statement instanceof Stmt.Init init) {
            findings.require(init.value(), Options.INIT, "`init`");
        }
    }

    private void checkOptions(List<Entry> options, Map<String, Kind> kinds, String owner) {
        for (Entry option : options) {
            Identifier name = option.label().orElseThrow();
            Kind kind = kinds.get(name.text());
            if (kind == null) {
                findings.add(
                        name.span(),
                        "`" + name.text() + "` is not an option for " + owner,
                        ForeignNames.option(name.text(), kinds.keySet())
                                .orElseGet(() -> Spelling.hintOrList(name.text(), kinds.keySet(), "the options are")));
            } else {
                findings.require(option.value(), kind, "`" + name.text() + "`");
            }
        }
    }
}
