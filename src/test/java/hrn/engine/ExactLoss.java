package hrn.engine;

import hrn.graph.Architecture;
import hrn.graph.Layer;
import hrn.graph.Node;
import hrn.graph.Op;
import hrn.graph.Op.Plain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

/** The loss of one trial, worked out from the definitions in 64 bits. It shares no arithmetic with the engine. */
final class ExactLoss {
    private final Architecture architecture;
    private final Lessons lessons;
    private final boolean crossEntropy;

    /** The states that each step began with in the first call. */
    private final List<Map<Integer, double[]>> firstStates = new ArrayList<>();

    ExactLoss(Architecture architecture, Lessons lessons, boolean crossEntropy) {
        this.architecture = architecture;
        this.lessons = lessons;
        this.crossEntropy = crossEntropy;
    }

    /** Unless through time, the states count as inputs: they keep the values that they had in the first call. */
    double at(double[][] weights, boolean throughTime) {
        Map<Integer, double[]> states = new HashMap<>();
        double loss = 0;
        for (int step = 0; step < lessons.steps(); step++) {
            if (firstStates.size() == step) {
                firstStates.add(Map.copyOf(states));
            }
            List<double[]> values = new ArrayList<>();
            for (Node node : architecture.nodes()) {
                values.add(
                        node.op() instanceof Op.Source source
                                ? source(
                                        source,
                                        node.shape().size(),
                                        step,
                                        weights,
                                        throughTime ? states : firstStates.get(step))
                                : compute(node, values));
            }
            for (int output : architecture.layersOf(Layer.Role.OUTPUT)) {
                loss += loss(
                        output, values.get(architecture.layers().get(output).activity()), step);
            }
            architecture
                    .layersOf(Layer.Role.STATE)
                    .forEach(state -> states.put(
                            state,
                            values.get(architecture.layers().get(state).next().orElseThrow())));
        }
        return loss;
    }

    private double loss(int output, double[] y, int step) {
        boolean categorical = architecture.activation(output).op() == Plain.SOFTMAX;
        return sum(y.length, unit -> {
            double t = lessons.channel(output).value(step, unit);
            if (Double.isNaN(t)) {
                return 0;
            }
            return !crossEntropy
                    ? (y[unit] - t) * (y[unit] - t) / 2
                    : -t * Math.log(y[unit]) - (categorical ? 0 : (1 - t) * Math.log(1 - y[unit]));
        });
    }

    private double[] source(Op.Source source, int size, int step, double[][] weights, Map<Integer, double[]> states) {
        return switch (source.origin()) {
            case WEIGHTS -> weights[source.index()];
            case STATE -> states.getOrDefault(source.index(), new double[size]);
            case INPUT ->
                each(
                        size,
                        unit -> lessons.channel(source.index()).isGiven(step)
                                ? lessons.channel(source.index()).value(step, unit)
                                : 0);
            case STUDYING -> new double[] {lessons.studying.get(step) ? 1 : 0};
            case FIRST_STEP -> new double[] {step == 0 ? 1 : 0};
            default -> throw new IllegalArgumentException(source.toString());
        };
    }

    private static double[] compute(Node node, List<double[]> values) {
        int n = node.shape().size();
        int columns = node.shape().columns();
        List<double[]> in = node.operands().stream().map(values::get).toList();
        if (node.op() instanceof Op.Constant constant) {
            return each(n, i -> constant.values().get(i));
        }
        double[] a = in.get(0);
        double[] b = in.get(Math.min(1, in.size() - 1));
        if (node.op() instanceof Op.Affine affine) {
            return each(n, i -> affine.scale() * a[i] + affine.shift());
        } else if (node.op() instanceof Op.Map1 map) {
            return each(n, i -> map.function().apply(a[i]));
        } else if (node.op() instanceof Op.Map2 map) {
            return each(n, i -> map.function().apply(a[i], b[i]));
        } else if (node.op() instanceof Op.Slice slice) {
            return each(n, i -> a[slice.from() + i]);
        } else if (node.op() instanceof Op.Activity) {
            return a;
        }
        int inner = b.length / columns;
        return switch ((Plain) node.op()) {
            case SELECT -> each(n, i -> a[i] != 0 ? b[i] : in.get(2)[i]);
            case VECTOR_MATRIX, MATRIX_MATRIX ->
                each(n, i -> sum(inner, k -> a[i / columns * inner + k] * b[k * columns + i % columns]));
            case MATRIX_VECTOR -> each(n, i -> sum(b.length, k -> a[i * b.length + k] * b[k]));
            case OUTER -> each(n, i -> a[i / columns] * b[i % columns]);
            case TRANSPOSE -> each(n, i -> a[i % columns * node.shape().rows() + i / columns]);
            case RESHAPE -> a;
            case SPREAD -> each(n, i -> a[0]);
            case JOIN -> in.stream().flatMapToDouble(Arrays::stream).toArray();
            case CONVOLVE -> each(n, i -> sum(n, k -> a[k] * b[(i - k + n) % n]));
            case CORRELATE -> each(n, i -> sum(n, k -> a[k] * b[(i + k) % n]));
            case SOFTMAX -> each(n, i -> 1 / sum(n, k -> Math.exp(a[k] - a[i])));
            case WINNER, DETACH -> throw new IllegalArgumentException(node.toString());
        };
    }

    private static double[] each(int count, IntToDoubleFunction element) {
        double[] values = new double[count];
        Arrays.setAll(values, element);
        return values;
    }

    private static double sum(int count, IntToDoubleFunction term) {
        double total = 0;
        for (int i = 0; i < count; i++) {
            total += term.applyAsDouble(i);
        }
        return total;
    }
}
