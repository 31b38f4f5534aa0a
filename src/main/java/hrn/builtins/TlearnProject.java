package hrn.builtins;

import hrn.base.Problem;
import hrn.data.DataFile;
import hrn.data.ListValue;
import hrn.data.None;
import hrn.data.Tlearn;
import hrn.data.TlearnNetwork;
import hrn.data.Value;
import hrn.interpreter.Call;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Puts the files of a tlearn project together with the arguments of `read_tlearn`. */
final class TlearnProject {
    private final Call call;
    private final String stem;

    TlearnProject(Call call) {
        this.call = call;
        stem = call.text("project").replaceFirst("\\.(cf|data|teach|reset)$", "");
    }

    ListValue trials() {
        DataFile data = FileBuiltins.utf8(call, stem + ".data");
        Optional<TlearnNetwork> network = optional(".cf").map(TlearnNetwork::read);
        List<Value> inputs = Tlearn.inputs(data, size("inputs", network.map(TlearnNetwork::inputs)));
        List<Value> targets = optional(".teach")
                .map(teach ->
                        Tlearn.targets(teach, size("outputs", network.map(TlearnNetwork::outputs)), inputs.size()))
                .orElseGet(() -> Collections.nCopies(inputs.size(), None.NONE));
        IntPredicate begins = switch (call.optionalText("split").orElseGet(() -> impliedSplit(network))) {
            case "reset" ->
                Tlearn.resets(FileBuiltins.utf8(call, stem + ".reset"), inputs.size(), Warnings.of(call))::get;
            case "pattern" -> time -> true;
            default -> time -> false;
        };
        return Tlearn.trials(inputs, targets, begins);
    }

    private Optional<DataFile> optional(String suffix) {
        return call.effects().exists(stem + suffix)
                ? Optional.of(FileBuiltins.utf8(call, stem + suffix))
                : Optional.empty();
    }

    private int size(String argument, Optional<Integer> declared) {
        if (!call.has(argument)) {
            return declared.orElseThrow(() -> new Problem(
                    "there is no `" + stem + ".cf` to give the number of " + argument,
                    "give it, as in " + argument + " = 6"));
        } else if (declared.isPresent() && declared.get() != call.whole(argument)) {
            throw new Problem(
                    "`" + argument + "` is " + call.whole(argument) + ", but `" + stem + ".cf` says " + declared.get());
        }
        return call.whole(argument);
    }

    private String impliedSplit(Optional<TlearnNetwork> network) {
        if (call.effects().exists(stem + ".reset")) {
            return "reset";
        }
        return network.map(declared -> declared.hasMemory() ? "none" : "pattern")
                .orElseThrow(() -> new Problem(
                        "there is no `" + stem + ".reset` or `" + stem + ".cf` to say where trials begin",
                        "give split = \"pattern\" for a trial each, or split = \"none\" for one long trial"));
    }
}
