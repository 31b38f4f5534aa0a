package hrn.interpreter;

import hrn.base.Problem;
import hrn.data.Bool;
import hrn.data.Coding;
import hrn.data.ListValue;
import hrn.data.Num;
import hrn.data.Text;
import hrn.data.Value;
import hrn.graph.Binary;
import hrn.graph.GraphBuilder;
import hrn.graph.Shape;
import hrn.graph.Unary;
import hrn.interpreter.Signal.Sized;
import hrn.interpreter.Signal.Unsized;
import hrn.syntax.Operator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Operators and functions on signals: they check sizes and add nodes to the graph. */
public final class Signals {
    /** Builds a node from operands that are each of the result's shape or of size 1. */
    public interface Elementwise {
        int build(GraphBuilder graph, List<Integer> operands);
    }

    private Signals() {}

    /** The equations to which the signals among these values belong. */
    static Equations equationsOf(List<Value> values) {
        for (Value value : values) {
            if (value instanceof Signal signal) {
                return signal.equations();
            } else if (value instanceof ListValue list && Signal.isIn(list)) {
                return equationsOf(list.asList());
            }
        }
        throw new IllegalArgumentException("no signal here");
    }

    public static Signal elementwise(Elementwise operation, Value... values) {
        Equations equations = equationsOf(List.of(values));
        List<Signal> operands = Arrays.stream(values)
                .map(value -> value instanceof Unsized unsized ? unsized : (Signal) equations.sized(value))
                .toList();
        Sized widest = null;
        for (Signal operand : operands) {
            if (operand instanceof Sized sized) {
                if (widest == null
                        || (widest.shape().size() == 1 && (sized.shape().size() > 1 || sized.isMatrix()))) {
                    widest = sized;
                } else if (sized.shape().size() > 1 && !fits(sized, widest.shape())) {
                    throw new Problem("these sizes do not match: " + equations.described(widest, "one side") + ", but "
                            + equations.described(sized, "the other"));
                }
            }
        }
        Function<Shape, Integer> nodeFor = shape -> operation.build(
                equations.graph,
                operands.stream()
                        .map(operand -> equations.stretchable(operand, shape))
                        .toList());
        if (widest != null && (widest.shape().size() > 1 || operands.stream().allMatch(Sized.class::isInstance))) {
            return equations.signal(nodeFor.apply(widest.shape()), widest.isMatrix());
        }
        boolean single = Arrays.stream(values)
                .anyMatch(value ->
                        value instanceof Sized || (value instanceof Unsized unsized && unsized.alone() != null));
        Map<Shape, Integer> built = new HashMap<>();
        return new Unsized(equations, shape -> built.computeIfAbsent(shape, nodeFor), single ? Shape.NUMBER : null);
    }

    /** A vector also fits a matrix of one row or one column. */
    static boolean fits(Sized signal, Shape shape) {
        Shape own = signal.shape();
        return own.equals(shape) || (own.equals(shape.transposed()) && Math.min(own.rows(), own.columns()) == 1);
    }

    public static Signal map(Unary function, Value x) {
        return elementwise((graph, in) -> graph.map(function, in.get(0)), x);
    }

    static Signal select(Value condition, Value a, Value b) {
        return elementwise((graph, in) -> graph.select(in.get(0), in.get(1), in.get(2)), condition, a, b);
    }

    public static Signal apply(Operator operator, Value a, Value b) {
        Binary arithmetic = Operations.arithmeticOf(operator);
        if (arithmetic == Binary.DIVIDE && b.equals(new Num(0))) {
            throw new Problem("this divides by zero");
        } else if (arithmetic != null) {
            return map(arithmetic, a, b);
        }
        return switch (operator) {
            case EQUAL -> map(Binary.EQUAL, a, b);
            case UNEQUAL -> map(Binary.UNEQUAL, a, b);
            case LESS -> map(Binary.LESS, a, b);
            case AT_MOST -> map(Binary.AT_MOST, a, b);
            case GREATER -> map(Binary.LESS, b, a);
            case AT_LEAST -> map(Binary.AT_MOST, b, a);
            case AND ->
                select(
                        a,
                        select(b instanceof Signal ? b : a, b instanceof Signal ? Bool.TRUE : b, Bool.FALSE),
                        Bool.FALSE);
            case OR -> select(a, Bool.TRUE, b instanceof Signal ? select(b, Bool.TRUE, Bool.FALSE) : b);
            case PRODUCT -> product(a, b);
            default -> throw new Problem("`" + operator.symbol() + "` cannot work on a network's activity");
        };
    }

    private static Signal map(Binary function, Value a, Value b) {
        return elementwise((graph, in) -> graph.map(function, in.get(0), in.get(1)), a, b);
    }

    private static Signal product(Value a, Value b) {
        Equations equations = equationsOf(List.of(a, b));
        GraphBuilder graph = equations.graph;
        Sized left = equations.sized(a);
        Sized right = equations.sized(b);
        int inner = right.isMatrix() ? right.shape().rows() : right.shape().columns();
        if (left.shape().columns() != inner) {
            throw Matrices.mismatch(left.shape().columns(), left.isMatrix(), inner, right.isMatrix());
        }
        if (!right.isMatrix()) {
            return equations.signal(graph.matrixVector(left.node(), right.node()), false);
        }
        return equations.signal(
                left.isMatrix()
                        ? graph.matrixMatrix(left.node(), right.node())
                        : graph.vectorMatrix(left.node(), right.node()),
                left.isMatrix());
    }

    /** An element of a vector or a row of a matrix, or several. */
    static Signal index(Signal signal, Value index) {
        Equations equations = signal.equations();
        Sized whole = equations.sized(signal);
        int count = whole.isMatrix() ? whole.shape().rows() : whole.shape().size();
        int length = whole.shape().size() / count;
        Optional<Coding> labels =
                equations.coding(whole.layer()).filter(coding -> coding.patterns() instanceof Coding.Localist);
        List<Integer> parts = new ArrayList<>();
        for (Value one : index instanceof ListValue list && list.size() > 0 ? list : List.of(index)) {
            int position = one instanceof Text && labels.isPresent()
                    ? labels.get().indexOf(one, "this layer")
                    : Indexing.position(one, count, "layer", whole.isMatrix() ? "row" : "unit");
            parts.add(equations.graph.slice(equations.graph.flatten(whole.node()), position * length, length));
        }
        boolean rows = whole.isMatrix() && index instanceof ListValue;
        int joined = equations.graph.join(parts);
        return equations.signal(rows ? equations.graph.reshape(joined, new Shape(parts.size(), length)) : joined, rows);
    }
}
