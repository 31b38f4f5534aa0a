package hrn.builtins;

import hrn.base.Problem;
import hrn.data.ListValue;
import hrn.data.Table;
import hrn.data.Trial;
import hrn.data.Value;
import hrn.interpreter.Builtin;
import hrn.interpreter.Call;
import hrn.interpreter.Context;
import hrn.interpreter.Evaluation;
import hrn.interpreter.Kind;
import hrn.interpreter.NetworkValue;
import hrn.interpreter.Task;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Looking inside a network as it goes through one trial. */
final class TraceBuiltins {
    private static final List<String> FROM_EVALUATION = List.of("input", "expected", "response", "correct", "error");

    static final List<Builtin> ALL = List.of(NetworkBuiltins.onNetwork(
                    "trace",
                    "Runs a network through one trial without learning, and gives a table of all that happens at each step. Its columns are `step`, `phase`, `input`, `expected`, `response`, `correct`, `error`, and each layer's activity. A layer whose name is taken gets `_activity` after it. It prints a wide layer as a bar for each unit.")
            .example(
                    "words = items(4)",
                    "net = SRN(localist(join(words, \"pause\")), localist([\"blank\", \"yes\", \"no\"]), units = 8)",
                    "steps = trace(net, recognition(words, 2))",
                    "print(steps)",
                    "print(steps.hidden[1])")
            .required("trial", Kind.ANY, "one trial, or a task to draw one from")
            .body(TraceBuiltins::trace)
            .with(Builtin.Trait.WATCHES));

    private TraceBuiltins() {}

    private static Table trace(Call call) {
        NetworkValue network = NetworkBuiltins.network(call);
        Trial trial = oneTrial(call);
        Table steps = Evaluation.evaluate(network, trial, network.names(), true, call.random());
        Map<String, ListValue> columns = new LinkedHashMap<>();
        columns.put("step", steps.column("step"));
        columns.put(
                "phase",
                ListValue.ofTexts(
                        trial.steps().stream().map(step -> step.phase().word()).toList()));
        FROM_EVALUATION.forEach(name -> columns.put(name, steps.column(name)));
        // An evaluation ends with its columns of activity. The notes before them are left out here.
        List<String> layers = network.names();
        int first = steps.names().size() - layers.size();
        for (int i = 0; i < layers.size(); i++) {
            String name = layers.get(i);
            columns.put(
                    columns.containsKey(name) ? name + "_activity" : name,
                    steps.column(steps.names().get(first + i)));
        }
        return Table.of(columns).shownBriefly();
    }

    private static Trial oneTrial(Call call) {
        Value given = call.value("trial");
        Value drawn = given instanceof Task task ? task.draw(1, Context.of(call)) : given;
        if ((drawn instanceof ListValue list && list.size() == 1 ? list.get(0) : drawn) instanceof Trial trial) {
            return trial;
        }
        throw new Problem(
                "`trace` needs one trial, but this is " + given.describe(),
                given instanceof ListValue
                        ? "choose one of a set with square brackets, as in "
                                + call.variable("trial").orElse("lists") + "[1]"
                        : "give it a task, or one of the trials that `trials` or `patterns` gives");
    }
}
