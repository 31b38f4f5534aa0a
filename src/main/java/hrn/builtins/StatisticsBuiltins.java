package hrn.builtins;

import hrn.analysis.Sample;
import hrn.analysis.Summary;
import hrn.data.Num;
import hrn.interpreter.Builtin;
import hrn.interpreter.Kind;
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
