package hrn.builtins;

import hrn.analysis.Detection;
import hrn.analysis.Scores;
import hrn.data.Coding;
import hrn.data.Num;
import hrn.data.Text;
import hrn.interpreter.Builtin;
import hrn.interpreter.Call;
import hrn.interpreter.Kind;
import java.util.List;

/** Measures of performance, on the table that `evaluate` gives. */
final class MeasureBuiltins {
    private static final Kind ANSWER = new Kind("text, a number, `true` or `false`", Coding::isSymbol);
    private static final String RESPONSES = """
            t = table(expected = ["yes", "yes", "no", "no"], response = ["yes", "no", "no", "no"],
              position = [1, 2, none, none])""";

    static final List<Builtin> ALL = List.of(
            Builtin.named("accuracy")
                    .help("Gives the proportion of rows that are correct.")
                    .example("print(accuracy(table(correct = [true, true, false, true])))")
                    .required("table", Kind.TABLE, "results with a column `correct`, as from `evaluate`")
                    .body(call -> Num.orNone(Scores.accuracy(call.table("table")))),
            Builtin.named("rms")
                    .help("Gives the root mean square error: the square root of the mean of the column `error`.")
                    .example("print(rms(table(error = [0.01, 0.04, 0.07])))")
                    .required("table", Kind.TABLE, "results with a column `error`, as from `evaluate`")
                    .body(call -> Num.orNone(Scores.rms(call.table("table")))),
            withAnswers(onResponses("dprime")
                            .help(
                                    "Gives d', which is z(hit rate) - z(false alarm rate). A hit is `yes` where `yes` was expected, and a false alarm is anything but `no` where `no` was expected. Rates are (count + 0.5) / (n + 1), so d' is finite.")
                            .example(RESPONSES, "print(dprime(t))"))
                    .body(call -> new Num(detection(call).dprime())),
            withAnswers(onResponses("detection")
                            .help(
                                    "Gives a table of counts, raw rates, `dprime` and `criterion` for each group. Lures whose group is `none` are shared by all groups.")
                            .example(RESPONSES, "print(detection(t, by = \"position\"))")
                            .optional("by", Kind.NAMES, "the columns whose values make the groups"))
                    .body(call -> detection(call).byGroup(call.names("by"))));

    private MeasureBuiltins() {}

    private static Builtin.Builder onResponses(String name) {
        return Builtin.named(name)
                .required("table", Kind.TABLE, "results with columns `expected` and `response`, as from `evaluate`");
    }

    private static Builtin.Builder withAnswers(Builtin.Builder builtin) {
        return builtin.optional("yes", ANSWER, new Text("yes"), "the right answer to a target")
                .optional("no", ANSWER, new Text("no"), "the right answer to a lure");
    }

    private static Detection detection(Call call) {
        return new Detection(call.table("table"), call.value("yes"), call.value("no"));
    }
}
