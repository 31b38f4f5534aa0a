package hrn.interpreter;

import hrn.base.RandomStream;
import hrn.data.Bool;
import hrn.data.Coding;
import hrn.data.ListValue;
import hrn.data.None;
import hrn.data.Num;
import hrn.data.RecordValue;
import hrn.data.Table;
import hrn.data.Trial;
import hrn.data.Value;
import hrn.engine.Channel;
import hrn.graph.Architecture;
import hrn.graph.Layer;
import hrn.graph.Node;
import hrn.graph.Op;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a network did on some trials, as a table. The columns describe its first output. */
public final class Evaluation {
    public static final List<String> COLUMNS =
            List.of("trial", "step", "input", "expected", "response", "output", "correct", "error");

    private final NetworkValue network;
    private final Encoded data;
    private final Encoded.Places places;
    private final int output;
    private final int units;
    private final Channel targets;
    private final @Nullable Coding coding;
    private final float[][] seen;
    private final RandomStream ties;
    private @Nullable ListValue responses;

    private Evaluation(NetworkValue network, Encoded data, Encoded.Places places, float[][] seen, RandomStream ties) {
        this.network = network;
        this.data = data;
        this.places = places;
        this.output = firstOutput(network);
        this.units = network.layer(output).shape().size();
        this.targets = data.lessons().channel(output);
        this.coding = network.coding(output).orElse(null);
        this.seen = seen;
        this.ties = ties;
    }

    public static Table evaluate(
            NetworkValue network, Value trials, List<String> layers, boolean everyStep, RandomStream random) {
        Encoded data = network.encoded(trials);
        List<Integer> watched = watched(network, layers);
        RandomStream own = random.split();
        float[][] seen = network.network().observe(data.lessons(), watched, everyStep, own);
        return new Evaluation(network, data, data.places(everyStep), seen, own).table(watched, 0);
    }

    /** Advances the network's own states by one step. */
    public static RecordValue step(NetworkValue network, Trial.Step step, List<String> layers, RandomStream random) {
        Encoded data = Encoded.of(network, new Trial(List.of(step), RecordValue.EMPTY));
        List<Integer> watched = watched(network, layers);
        RandomStream own = random.split();
        int before = network.network().liveSteps();
        float[][] seen = network.network().step(data.lessons(), watched, own);
        return new Evaluation(network, data, data.places(true), seen, own)
                .table(watched, before)
                .row(0);
    }

    private static int firstOutput(NetworkValue network) {
        return network.network().blueprint().outputs().get(0);
    }

    private static List<Integer> watched(NetworkValue network, List<String> layers) {
        List<Integer> watched = new ArrayList<>(layers.size() + 1);
        watched.add(firstOutput(network));
        for (String name : layers) {
            watched.add(network.layerNamed(name));
        }
        return watched;
    }

    private Table table(List<Integer> watched, int stepsBefore) {
        Map<String, Supplier<ListValue>> columns = new LinkedHashMap<>();
        columns.put("trial", column(row -> new Num(places.trials().get(row) + 1)));
        columns.put("step", column(row -> new Num(stepsBefore + places.steps().get(row) + 1)));
        columns.put("input", column(row -> step(row).input()));
        columns.put("expected", column(this::expected));
        columns.put("response", this::responses);
        columns.put("output", column(row -> activity(0, output, row)));
        columns.put("correct", column(this::correct));
        columns.put("error", column(this::error));
        for (String note : places.notes()) {
            columns.put(
                    note,
                    column(row -> step(row)
                            .notes()
                            .find(note)
                            .or(() -> trial(row).notes().find(note))
                            .orElse(None.NONE)));
        }
        for (int i = 1; i < watched.size(); i++) {
            int position = i;
            String name = network.layer(watched.get(i)).name();
            // A layer may well be called `response` or `context`, like a built-in column or a note.
            columns.put(
                    COLUMNS.contains(name) || places.notes().contains(name) ? name + "_activity" : name,
                    column(row -> activity(position, watched.get(position), row)));
        }
        return Table.lazy(places.trials().size(), columns);
    }

    private Supplier<ListValue> column(IntFunction<Value> cell) {
        return () -> ListValue.generate(places.trials().size(), cell);
    }

    private Trial trial(int row) {
        return data.trials().get(places.trials().get(row));
    }

    private Trial.Step step(int row) {
        return trial(row).steps().get(places.steps().get(row));
    }

    private ListValue activity(int position, int index, int row) {
        Layer layer = network.layer(index);
        ListValue activity = Matrices.list(seen[position], row * layer.shape().size(), layer.shape(), layer.isMatrix());
        return network.coding(index)
                .filter(labels -> labels.patterns() instanceof Coding.Localist)
                .map(activity::labelled)
                .orElse(activity);
    }

    private boolean hasOwnTarget(int row) {
        return !targets.isGiven(places.numbers().get(row))
                && network.layer(output).target().isPresent();
    }

    /** NaN for a unit that has none. */
    private float target(int row, int unit) {
        return hasOwnTarget(row)
                ? seen[seen.length - 1][row * units + unit]
                : targets.value(places.numbers().get(row), unit);
    }

    private Value expected(int row) {
        if (!hasOwnTarget(row)) {
            Value expected = step(row).expected();
            return expected instanceof RecordValue record
                    ? record.find(network.layer(output).name()).orElse(None.NONE)
                    : expected;
        }
        double[] own = Matrices.doubles(seen[seen.length - 1], row * units, units);
        if (coding != null) {
            int nearest = coding.nearest(own, new RandomStream(0));
            double[] pattern = coding.pattern(nearest);
            if (IntStream.range(0, units).allMatch(unit -> (float) pattern[unit] == own[unit])) {
                return coding.symbols().get(nearest);
            }
        }
        return activity(seen.length - 1, output, row);
    }

    private synchronized ListValue responses() {
        if (responses == null) {
            responses = column(row -> coding == null
                            ? None.NONE
                            : coding.symbols().get(coding.nearest(Matrices.doubles(seen[0], row * units, units), ties)))
                    .get();
        }
        return responses;
    }

    private Value error(int row) {
        double sum = 0;
        int count = 0;
        for (int unit = 0; unit < units; unit++) {
            double miss = (double) seen[0][row * units + unit] - target(row, unit);
            if (!Double.isNaN(miss)) {
                sum += miss * miss;
                count++;
            }
        }
        return count == 0 ? None.NONE : new Num(sum / count);
    }

    private Value correct(int row) {
        if (coding != null && Coding.isSymbol(expected(row))) {
            return Bool.of(responses().get(row).equals(expected(row)));
        }
        Architecture architecture = network.network().architecture();
        Node activation = architecture.activation(output);
        if (activation.op() == Op.Plain.SOFTMAX) {
            int wanted = largest(unit -> target(row, unit));
            return wanted < 0 ? None.NONE : Bool.of(wanted == largest(unit -> seen[0][row * units + unit]));
        }
        OptionalDouble middle = architecture.middle(activation);
        Value verdict = None.NONE;
        for (int unit = 0; unit < units && middle.isPresent(); unit++) {
            double wanted = target(row, unit) - middle.getAsDouble();
            if (wanted == 0) {
                return None.NONE;
            } else if (!Double.isNaN(wanted)) {
                verdict = Bool.of(
                        verdict != Bool.FALSE && wanted * (seen[0][row * units + unit] - middle.getAsDouble()) > 0);
            }
        }
        return verdict;
    }

    /** The unit that is larger than all others, or -1. */
    private int largest(IntToDoubleFunction value) {
        int best = -1;
        double most = Double.NEGATIVE_INFINITY;
        for (int unit = 0; unit < units; unit++) {
            if (value.applyAsDouble(unit) >= most) {
                best = value.applyAsDouble(unit) == most ? -1 : unit;
                most = value.applyAsDouble(unit);
            }
        }
        return best;
    }
}
