package hrn.builtins;

import hrn.analysis.Distributions;
import hrn.analysis.Sample;
import hrn.analysis.Summary;
import hrn.base.Problem;
import hrn.data.ListValue;
import hrn.data.None;
import hrn.data.Num;
import hrn.data.Value;
import hrn.interpreter.Builtin;
import hrn.interpreter.Kind;
import hrn.interpreter.Matrices;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;

/** Descriptive statistics. */
final class StatisticsBuiltins {
    static final List<Builtin> ALL = List.of(
            ofList(
                            "mean",
                            "Gives the mean of the values. `true` counts as 1, and the mean of nothing is `none`.",
                            Sample::mean)
                    .inEquations(VectorBuiltins::meanOfSignal),
            ofList(
                    "sd",
                    "Gives the standard deviation of the values. It divides by n - 1, and is `none` for fewer than two values.",
                    Sample::sd),
            ofList(
                    "median",
                    "Gives the middle value, or the mean of the middle two. The median of nothing is `none`.",
                    Sample::median),
            extreme("min", "smallest", Sample::min).inEquations(call -> VectorBuiltins.extremeOfSignals(call, -1)),
            extreme("max", "largest", Sample::max).inEquations(call -> VectorBuiltins.extremeOfSignals(call, 1)),
            Builtin.named("cumsum")
                    .help("Gives the running total of a list. `true` counts as 1.")
                    .example("print(cumsum([1, 2, 3]))")
                    .required("xs", Kind.LIST, "a list of numbers")
                    .body(call -> cumsum(call.list("xs"))),
            Builtin.named("probit")
                    .help(
                            "Gives the z score below which a proportion of the normal distribution lies, like R's `qnorm`. It is `none` for 0 and 1.")
                    .example("print(probit([0.5, 0.975, 1]))")
                    .required("p", Kind.PROBABILITY.or(Kind.LIST), "a proportion, or a list of them")
                    .body(call -> probit(call.value("p"))),
            Builtin.named("summary")
                    .help(
                            "Gives a table of `n`, `mean`, `sd` and the 95% t interval (`lower`, `upper`) for each group. Where there is a `subject` column it averages within each subject first, so `n` counts subjects. It leaves out `none`, and says how many.")
                    .example(
                            "t = table(model = [\"HRN\", \"HRN\", \"SRN\", \"SRN\"], dprime = [2.1, 2.5, 0.2, 0.4])",
                            "print(summary(t, \"dprime\", by = \"model\"))")
                    .required("table", Kind.TABLE, "the results")
                    .required("column", Kind.COLUMN, "the column to average")
                    .optional("by", Kind.NAMES, "the columns whose values make the groups")
                    .body(call -> {
                        Summary summary = Summary.of(call.table("table"), call.text("column"), call.names("by"));
                        summary.warning().ifPresent(Warnings.of(call));
                        return summary.table();
                    }));

    private StatisticsBuiltins() {}

    private static Value cumsum(ListValue xs) {
        double[] totals = Matrices.vector(xs, "`xs`").clone();
        for (int i = 1; i < totals.length; i++) {
            totals[i] += totals[i - 1];
            if (!Double.isFinite(totals[i])) {
                throw new Problem("this running total is too large to be a number");
            }
        }
        return ListValue.ofNumbers(totals);
    }

    private static Value probit(Value value) {
        if (value instanceof ListValue list) {
            return ListValue.generate(list.size(), i -> probit(list.get(i)));
        }
        double p = ((Num) Kind.PROBABILITY.require(value, "each element of `p`")).value();
        return p == 0 || p == 1 ? None.NONE : new Num(Distributions.z(p));
    }

    private static Builtin ofList(String name, String help, Function<Sample, OptionalDouble> statistic) {
        return Builtin.named(name)
                .help(help)
                .example("print(" + name + "([2, 4, 4, 9]))")
                .required("xs", MathBuiltins.NUMBERS, "a list, or a matrix whose elements all count")
                .body(applying(name, statistic));
    }

    private static Builtin extreme(String name, String superlative, Function<Sample, OptionalDouble> statistic) {
        return Builtin.named(name)
                .help("Gives the " + superlative + " of all the values. The " + superlative + " of nothing is `none`.")
                .example("print(" + name + "([2, 4, 9]), " + name + "(0, -3))")
                .rest("xs", MathBuiltins.NUMBERS, "numbers, lists or matrices")
                .body(applying(name, statistic));
    }

    private static Builtin.Body applying(String name, Function<Sample, OptionalDouble> statistic) {
        String user = "`" + name + "`";
        return call -> Num.orNone(statistic.apply(Sample.of(call.value("xs"), user)));
    }
}
