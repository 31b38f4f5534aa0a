package hrn.builtins;

import hrn.analysis.Anova;
import hrn.analysis.Correlation;
import hrn.analysis.Sample;
import hrn.analysis.TTest;
import hrn.base.Problem;
import hrn.data.Bool;
import hrn.data.Num;
import hrn.data.Table;
import hrn.data.Text;
import hrn.data.Value;
import hrn.interpreter.Builtin;
import hrn.interpreter.Call;
import hrn.interpreter.Kind;
import java.util.List;

/** Tests of significance, and correlation. */
final class InferenceBuiltins {
    static final List<Builtin> ALL = List.of(
            Builtin.named("t_test")
                    .help(
                            "Gives a two-sided t test as a record with `t`, `df`, `p`, `estimate` and its 95% interval (`lower`, `upper`). Two samples get Welch's test unless they are paired, and one is compared with `mu`. On a table it averages within each subject first, and pairs by subject.")
                    .example(
                            "print(t_test([2.1, 2.5, 1.9], [0.2, 0.4, 0.9]).p)",
                            "t = table(subject = [1, 2, 3, 1, 2, 3], damage = [0, 0, 0, 1, 1, 1], dprime = [3, 2, 4, 1, 1, 2])",
                            "print(t_test(t, \"dprime\", by = \"damage\", paired = true))")
                    .required("x", Kind.LIST.or(Kind.TABLE), "the first sample, or a table")
                    .optional("y", Kind.LIST.or(Kind.COLUMN), "the second sample, or the table's column to test")
                    .optional("by", Kind.COLUMN, "the table's column whose two values make the groups")
                    .optional("paired", Kind.BOOLEAN, Bool.FALSE, "whether both samples come from the same subjects")
                    .optional("mu", Kind.NUMBER, new Num(0), "the mean, or difference of means, to test against")
                    .optional(
                            "equal_variance",
                            Kind.BOOLEAN,
                            Bool.FALSE,
                            "whether to pool the variances, for Student's test")
                    .body(InferenceBuiltins::tTest),
            Builtin.named("anova")
                    .help(
                            "Gives a between-subject analysis of variance as a table with `term`, `df`, `df_error`, `F` and `p`. It has every interaction, uses Type III sums of squares, and averages within each subject first.")
                    .example(
                            "t = table(length = [8, 8, 8, 9, 9, 9], dprime = [1.0, 1.3, 0.7, 1.2, 1.5, 0.8])",
                            "print(anova(t, \"dprime\", by = \"length\"))")
                    .required("table", Kind.TABLE, "the results")
                    .required("column", Kind.COLUMN, "the column to test")
                    .required("by", Kind.NAMES, "the factors")
                    .body(call ->
                            Anova.of(call.table("table"), call.text("column"), call.names("by"), Warnings.of(call))),
            Builtin.named("correlation")
                    .help(
                            "Gives the correlation between two lists of the same length. It is `none` if either does not vary.")
                    .example("print(correlation([1, 2, 3, 4], [1, 4, 9, 16]))")
                    .required("xs", Kind.LIST, "numbers")
                    .required("ys", Kind.LIST, "a number for each of those")
                    .optional(
                            "method",
                            Kind.oneOf("pearson", "spearman"),
                            new Text("pearson"),
                            "whether to correlate the values or their ranks")
                    .body(call -> {
                        Sample xs = Sample.of(call.value("xs"), "`correlation`");
                        Sample ys = Sample.of(call.value("ys"), "`correlation`");
                        return Num.orNone(
                                call.text("method").equals("pearson")
                                        ? Correlation.pearson(xs, ys)
                                        : Correlation.spearman(xs, ys));
                    }));

    private InferenceBuiltins() {}

    private static Value tTest(Call call) {
        var test = new TTest(call.number("mu"), call.flag("paired"), call.flag("equal_variance"));
        if (call.value("x") instanceof Table table) {
            if (!(call.value("y") instanceof Text column)) {
                throw new Problem(
                        "after a table, `t_test` needs the name of the column to test",
                        "write it as in `t_test(t, \"dprime\", by = \"model\")`");
            }
            return test.of(table, column.value(), call.optionalText("by"), Warnings.of(call));
        }
        if (call.has("by") || call.value("y") instanceof Text) {
            throw new Problem(
                    "a column's name needs a table, but the first argument is a list",
                    "write `t_test(xs, ys)`, or `t_test(t, \"dprime\", by = \"model\")`");
        }
        Sample xs = Sample.of(call.value("x"), "`t_test`");
        return call.has("y") ? test.of(xs, Sample.of(call.value("y"), "`t_test`")) : test.of(xs);
    }
}
