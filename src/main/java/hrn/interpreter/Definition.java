package hrn.interpreter;

import hrn.data.None;
import hrn.data.RecordValue;
import hrn.data.Trial;
import hrn.data.Value;
import hrn.interpreter.Builtin.Parameter;
import hrn.interpreter.Builtin.Takes;
import hrn.syntax.Expr;
import hrn.syntax.Span;
import hrn.syntax.Stmt;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A function, network, task or schedule written in hrn. */
public final class Definition implements Callable {
    /** A default as it is written, for help and messages. */
    private record Written(String show) implements Value {
        @Override
        public String kind() {
            return "a default";
        }
    }

    private final Stmt.Definition syntax;
    private final List<Parameter> parameters;
    private final @Nullable Code[] fallbacks;
    private final Action body;
    private final int slotCount;

    Definition(Stmt.Definition syntax, Globals globals) {
        this.syntax = syntax;
        this.parameters = parametersOf(syntax);
        // The parameters take the first slots, in order.
        var slots = new Slots(
                globals,
                Stream.concat(
                                parameters.stream().map(Parameter::name),
                                Assignments.within(syntax.body()).keySet().stream())
                        .toList());
        var expressions = new Expressions(slots);
        this.fallbacks = syntax.formals().stream()
                .map(formal -> formal.fallback() == null ? null : expressions.compile(formal.fallback()))
                .toArray(Code[]::new);
        this.body = new Statements(expressions).block(syntax.body());
        this.slotCount = slots.count();
    }

    public static List<Parameter> parametersOf(Stmt.Definition syntax) {
        return syntax.formals().stream()
                .map(formal -> {
                    Expr fallback = formal.fallback();
                    return new Parameter(
                            formal.name().text(),
                            Kind.ANY,
                            fallback == null ? Takes.REQUIRED : Takes.OPTIONAL,
                            fallback == null
                                    ? None.NONE
                                    : new Written(fallback.span().text()),
                            "");
                })
                .toList();
    }

    int slotCount() {
        return slotCount;
    }

    /** The scope's slots hold the arguments that were given. */
    Value call(Scope scope, Span caller) {
        Context context = scope.context;
        context.enter(name());
        try {
            for (int i = 0; i < fallbacks.length; i++) {
                if (scope.slots[i] == null) {
                    scope.slots[i] = Objects.requireNonNull(fallbacks[i]).run(scope);
                }
            }
            return switch (sort()) {
                case FUNCTION -> {
                    body.run(scope);
                    yield scope.returned;
                }
                case NETWORK -> Equations.makeNetwork(this, arguments(scope), scope, body);
                case TASK -> new Task(this, arguments(scope), caller);
                case SCHEDULE, EXPERIMENT -> {
                    var recorder = new Recorder(RecordValue.EMPTY, List.of());
                    scope.recorder = recorder;
                    body.run(scope);
                    yield Recorder.table(List.of(), recorder.rows(), syntax);
                }
            };
        } finally {
            context.depth--;
        }
    }

    private RecordValue arguments(Scope scope) {
        return new RecordValue(
                parameters.stream().map(Parameter::name).toList(),
                Arrays.stream(scope.slots, 0, parameters.size()).toArray(Value[]::new));
    }

    /** Runs a task's body once. */
    Trial draw(RecordValue arguments, Context context, TrialMaker maker) {
        var scope = new Scope(new Value[slotCount], context);
        for (int i = 0; i < arguments.size(); i++) {
            scope.slots[i] = arguments.get(i);
        }
        scope.trial = maker;
        context.enter(name());
        try {
            body.run(scope);
        } finally {
            context.depth--;
        }
        return maker.trial(name());
    }

    public Stmt.Sort sort() {
        return syntax.sort();
    }

    public Stmt.Definition syntax() {
        return syntax;
    }

    @Override
    public String name() {
        return syntax.name().text();
    }

    @Override
    public List<Parameter> parameters() {
        return parameters;
    }

    @Override
    public String help() {
        return syntax.help();
    }

    @Override
    public String kind() {
        return sort() == Stmt.Sort.FUNCTION ? "a function" : "the definition of a " + sort().word();
    }

    @Override
    public String describe() {
        return (sort() == Stmt.Sort.FUNCTION ? "the function `" : "the definition `") + name() + "`";
    }
}
