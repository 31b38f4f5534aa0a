package hrn.interpreter;

import hrn.base.RandomStream;
import hrn.data.Value;
import hrn.syntax.Expr;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** A call to a builtin, with a value for each of its parameters. */
record Invocation(Builtin builtin, List<Value> values, Context context, Expr.Apply syntax, IntUnaryOperator positions)
        implements Call {
    @Override
    public Value value(String parameter) {
        return values.get(position(parameter));
    }

    private int position(String parameter) {
        List<Builtin.Parameter> parameters = builtin.parameters();
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i).name().equals(parameter)) {
                return i;
            }
        }
        throw new IllegalArgumentException(builtin.name() + " declares no " + parameter);
    }

    @Override
    public Optional<String> variable(String parameter) {
        for (int i = 0; i < syntax.arguments().size(); i++) {
            if (positions.applyAsInt(i) == position(parameter)
                    && syntax.arguments().get(i).value() instanceof Expr.Name name) {
                return Optional.of(name.text());
            }
        }
        return Optional.empty();
    }

    @Override
    public RandomStream random() {
        return context.random();
    }

    @Override
    public Effects effects() {
        return context.effects;
    }
}
