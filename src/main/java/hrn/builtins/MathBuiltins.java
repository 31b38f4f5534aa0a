package hrn.builtins;

import hrn.base.Numbers;
import hrn.base.Problem;
import hrn.data.Bool;
import hrn.data.ListValue;
import hrn.data.Num;
import hrn.data.Value;
import hrn.graph.Unary;
import hrn.interpreter.Builtin;
import hrn.interpreter.Kind;
import hrn.interpreter.Matrices;
import hrn.interpreter.Signals;
import hrn.syntax.Operator;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleUnaryOperator;

/** Functions of one number, which go through lists element by element and are the same inside a network. */
final class MathBuiltins {
    static final Kind NUMBERS = new Kind(
            "a number, or a list or matrix of numbers",
            value -> value instanceof Num || value instanceof Bool || value instanceof ListValue);

    static final List<Builtin> ALL = List.of(
            of(Unary.LOGISTIC, "Squashes into the range 0 to 1: 1 / (1 + e^-x)."),
            of(Unary.TANH, "Squashes into the range -1 to 1."),
            of(Unary.BIPOLAR, "Squashes into the range -1 to 1, half as steeply as `tanh`: 2 / (1 + e^-x) - 1."),
            of(Unary.RELU, "Gives x where it is positive, and 0 elsewhere."),
            of(Unary.EXP, "Gives e to the power x."),
            of(Unary.LOG, "Gives the natural logarithm."),
            of(Unary.SQRT, "Gives the square root."),
            of(Unary.ABS, "Gives the distance from zero."),
            of(Unary.SIGN, "Gives -1, 0 or 1. It passes no gradient."),
            of(Unary.SIN, "Gives the sine of an angle in radians."),
            of(Unary.COS, "Gives the cosine of an angle in radians."),
            of(Unary.FLOOR, "Rounds down to a whole number."),
            of(Unary.CEILING, "Rounds up to a whole number."),
            Builtin.named("round")
                    .help("Rounds to the nearest. A half goes to the even side, as in R.")
                    .example("print(round(2.567, 2), round([0.5, 1.5]))")
                    .required("x", NUMBERS, "a number, a list or a layer")
                    .optional(
                            "digits",
                            Kind.numbers("a whole number from -15 to 15", x -> Numbers.isWhole(x) && Math.abs(x) <= 15),
                            new Num(0),
                            "how many decimal places to keep")
                    .body(call -> {
                        int digits = call.whole("digits");
                        return map(
                                call.value("x"),
                                "round",
                                x -> digits == 0
                                        ? Math.rint(x)
                                        : new BigDecimal(x)
                                                .setScale(digits, RoundingMode.HALF_EVEN)
                                                .doubleValue());
                    })
                    .inEquations(call -> {
                        var scale = new Num(StrictMath.pow(10, VectorBuiltins.fixed(call, "digits")));
                        return Signals.apply(
                                Operator.DIVIDE,
                                Signals.map(Unary.ROUND, Signals.apply(Operator.MULTIPLY, call.value("x"), scale)),
                                scale);
                    }));

    private MathBuiltins() {}

    private static Builtin of(Unary function, String help) {
        String name = function.name().toLowerCase(Locale.ROOT);
        DoubleUnaryOperator apply = function::apply;
        return Builtin.named(name)
                .help(help)
                .example("print(" + name + "([0.5, 2]))")
                .required("x", NUMBERS, "a number, a list or a layer")
                .body(call -> map(call.value("x"), name, apply))
                .inEquations(call -> Signals.map(function, call.value("x")));
    }

    static Value map(Value value, String name, DoubleUnaryOperator function) {
        if (value instanceof ListValue list) {
            return ListValue.generate(list.size(), i -> map(list.get(i), name, function));
        }
        double x = value instanceof Num number
                ? number.value()
                : Matrices.vector(ListValue.of(value), "what `" + name + "` is given")[0];
        double y = function.applyAsDouble(x);
        if (!Double.isFinite(y)) {
            throw new Problem(
                    name + "(" + Numbers.show(x) + ") is " + (y > 0 ? "too large to be a number" : "not defined"));
        }
        return new Num(y);
    }
}
