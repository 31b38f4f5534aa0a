package hrn.graph;

import hrn.graph.Op.Origin;
import hrn.graph.Op.Plain;
import hrn.graph.Result.Sort;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reverse-mode differentiation. The derivatives are more nodes of the same graph. */
final class Derivatives {
    private static final int ABSENT = -1;

    private final GraphBuilder graph;
    private final BitSet varies = new BitSet();
    private final int[] gradients;
    private final Map<Result, Integer> results = new HashMap<>();

    /** Derivatives are taken with respect to the varied weights and states. */
    Derivatives(GraphBuilder graph, Set<Op.Source> varied) {
        this.graph = graph;
        this.gradients = new int[graph.count()];
        Arrays.fill(gradients, ABSENT);
        for (int i = 0; i < gradients.length; i++) {
            Node node = graph.node(i);
            varies.set(
                    i,
                    (node.op() instanceof Op.Source source && varied.contains(source))
                            || IntStream.range(0, node.operands().size()).anyMatch(operand -> flows(node, operand)));
        }
    }

    private boolean flows(Node node, int operand) {
        return varies.get(node.operand(operand)) && node.op().passesGradient(operand);
    }

    void accumulate(int position, int gradient) {
        if (varies.get(position)) {
            gradients[position] =
                    gradients[position] == ABSENT ? gradient : graph.map(Binary.ADD, gradients[position], gradient);
        }
    }

    Map<Result, Integer> propagate() {
        for (int y = gradients.length - 1; y >= 0; y--) {
            Node node = graph.node(y);
            int g = gradients[y];
            if (g == ABSENT) {
                continue;
            }
            if (node.op() instanceof Op.Source state) {
                results.put(new Result(Sort.STATE_GRADIENT, state.index()), g);
            }
            for (int operand = 0; operand < node.operands().size(); operand++) {
                if (!flows(node, operand)) {
                    continue;
                }
                if (graph.node(node.operand(operand)).op() instanceof Op.Source weights
                        && weights.origin() == Origin.WEIGHTS) {
                    // Each set of weights is used in one product. Its gradient stays in two parts, never made whole.
                    results.put(new Result(Sort.SENDER, weights.index()), node.operand(0));
                    results.put(new Result(Sort.DELTA, weights.index()), g);
                } else {
                    accumulate(node.operand(operand), backThrough(node, operand, y, g));
                }
            }
        }
        return results;
    }

    /** The gradient at one operand of the node y, given the gradient g at y. */
    private int backThrough(Node node, int operand, int y, int g) {
        int x = node.operand(operand);
        if (node.op() instanceof Op.Affine affine) {
            return graph.affine(g, affine.scale(), 0);
        } else if (node.op() instanceof Op.Map1 map) {
            return backThrough(map.function(), x, y, g);
        } else if (node.op() instanceof Op.Map2 map) {
            return backThrough(map.function(), operand == 0, node.operand(0), node.operand(1), y, g);
        } else if (node.op() instanceof Op.Slice slice) {
            int after = graph.shape(x).size() - slice.from() - node.shape().size();
            return graph.join(Stream.of(zeros(slice.from()), Stream.of(g), zeros(after))
                    .flatMap(part -> part)
                    .toList());
        }
        boolean first = operand == 0;
        int other = node.operands().size() == 2 ? node.operand(1 - operand) : ABSENT;
        return switch ((Plain) node.op()) {
            case SELECT ->
                operand == 1 ? graph.select(node.operand(0), g, zero()) : graph.select(node.operand(0), zero(), g);
            case VECTOR_MATRIX -> first ? graph.matrixVector(other, g) : graph.outer(other, g);
            case MATRIX_VECTOR -> first ? graph.outer(g, other) : graph.vectorMatrix(g, other);
            case MATRIX_MATRIX ->
                first ? graph.matrixMatrix(g, graph.transpose(other)) : graph.matrixMatrix(graph.transpose(other), g);
            case OUTER -> first ? graph.matrixVector(g, other) : graph.vectorMatrix(other, g);
            case TRANSPOSE -> graph.transpose(g);
            case RESHAPE -> graph.reshape(g, graph.shape(x));
            case SPREAD -> graph.sum(g);
            case JOIN ->
                graph.slice(
                        g,
                        node.operands().stream()
                                .limit(operand)
                                .mapToInt(part -> graph.shape(part).size())
                                .sum(),
                        graph.shape(x).size());
            case CONVOLVE -> graph.add(Plain.CORRELATE, node.shape(), other, g);
            case CORRELATE -> graph.add(first ? Plain.CORRELATE : Plain.CONVOLVE, node.shape(), g, other);
            case WINNER, DETACH, SOFTMAX -> throw new IllegalStateException("no derivative of " + node.op());
        };
    }

    private int backThrough(Unary function, int x, int y, int g) {
        return switch (function) {
            case LOGISTIC -> graph.add(new Op.Slope(0, 1, -1), graph.shape(y), g, y);
            case TANH -> graph.add(new Op.Slope(1, 0, -1), graph.shape(y), g, y);
            case BIPOLAR -> graph.add(new Op.Slope(0.5f, 0, -0.5f), graph.shape(y), g, y);
            case RELU -> graph.select(y, g, zero());
            case EXP -> graph.multiply(g, y);
            case LOG -> graph.map(Binary.DIVIDE, g, x);
            case SQRT -> graph.select(y, graph.map(Binary.DIVIDE, g, graph.affine(y, 2, 0)), zero());
            case ABS -> graph.multiply(g, graph.map(Unary.SIGN, x));
            case SIN -> graph.multiply(g, graph.map(Unary.COS, x));
            case COS -> graph.multiply(g, negated(graph.map(Unary.SIN, x)));
            case SIGN, FLOOR, CEILING, ROUND -> throw new IllegalStateException("no derivative of " + function);
        };
    }

    private int backThrough(Binary function, boolean first, int a, int b, int y, int g) {
        return switch (function) {
            case ADD -> g;
            case SUBTRACT -> first ? g : negated(g);
            case MULTIPLY -> graph.multiply(g, first ? b : a);
            case DIVIDE -> graph.map(Binary.DIVIDE, first ? g : negated(graph.multiply(g, y)), b);
            case REMAINDER ->
                first ? g : negated(graph.multiply(g, graph.map(Unary.FLOOR, graph.map(Binary.DIVIDE, a, b))));
            case POWER ->
                graph.multiply(
                        g,
                        first
                                ? graph.select(
                                        b,
                                        graph.multiply(b, graph.map(Binary.POWER, a, graph.affine(b, 1, -1))),
                                        zero())
                                : graph.select(a, graph.multiply(y, graph.map(Unary.LOG, a)), zero()));
            case EQUAL, UNEQUAL, LESS, AT_MOST -> throw new IllegalStateException("no derivative of " + function);
        };
    }

    private int negated(int x) {
        return graph.affine(x, -1, 0);
    }

    private int zero() {
        return graph.filled(Shape.NUMBER, 0);
    }

    private Stream<Integer> zeros(int length) {
        return length == 0 ? Stream.empty() : Stream.of(graph.filled(Shape.vector(length), 0));
    }
}
