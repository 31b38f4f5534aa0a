package hrn.graph;

import hrn.base.Limits;
import hrn.graph.Op.Plain;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Adds nodes to a list and gives their positions. A node that is already there is not added again. */
public final class GraphBuilder {
    private final List<Node> nodes = new ArrayList<>();
    private final Map<Node, Integer> positions = new HashMap<>();

    public List<Node> nodes() {
        return List.copyOf(nodes);
    }

    public int count() {
        return nodes.size();
    }

    public Node node(int position) {
        return nodes.get(position);
    }

    public Shape shape(int position) {
        return nodes.get(position).shape();
    }

    public int add(Op op, Shape shape, Integer... operands) {
        return add(new Node(op, shape, List.of(operands)));
    }

    public int add(Node node) {
        Integer known = positions.putIfAbsent(node, nodes.size());
        if (known != null) {
            return known;
        }
        assert node.fits(nodes) : node;
        nodes.add(node);
        return nodes.size() - 1;
    }

    public int source(Op.Origin origin, int index, Shape shape) {
        return add(new Op.Source(origin, index), shape);
    }

    public int constant(Shape shape, float... values) {
        return add(new Op.Constant(FloatBuffer.wrap(values)), shape);
    }

    public int filled(Shape shape, float value) {
        return spread(constant(Shape.NUMBER, value), shape);
    }

    /** The value that a node has in every place, if it is a constant of that sort. */
    public Optional<Float> uniformValue(int position) {
        Node node = node(position);
        if (node.op() == Plain.SPREAD) {
            return uniformValue(node.operand(0));
        }
        return node.op() instanceof Op.Constant constant && node.shape().size() == 1
                ? Optional.of(constant.values().get(0))
                : Optional.empty();
    }

    public int affine(int x, float scale, float shift) {
        return scale == 1 && shift == 0 ? x : add(new Op.Affine(scale + 0f, shift + 0f), shape(x), x);
    }

    public int map(Unary function, int x) {
        return add(new Op.Map1(function), shape(x), x);
    }

    /** An operand of size 1 stretches to fit the other. */
    public int map(Binary function, int a, int b) {
        Shape shape = shape(a).size() == 1 ? shape(b) : shape(a);
        Optional<Float> left = uniformValue(a);
        Optional<Float> right = uniformValue(b);
        if (right.isPresent()) {
            float c = right.get();
            int x = spread(a, shape);
            if (function == Binary.ADD || function == Binary.SUBTRACT) {
                return affine(x, 1, function == Binary.ADD ? c : -c);
            } else if (function == Binary.MULTIPLY || (function == Binary.DIVIDE && Float.isFinite(1 / c))) {
                return affine(x, function == Binary.MULTIPLY ? c : 1 / c, 0);
            } else if (function == Binary.POWER && (c == 1 || c == 2 || c == 3)) {
                return c == 1 ? x : multiply(x, map(Binary.POWER, x, filled(shape, c - 1)));
            }
        } else if (left.isPresent() && (function == Binary.ADD || function == Binary.MULTIPLY)) {
            return map(function, b, a);
        } else if (left.isPresent() && function == Binary.SUBTRACT) {
            return affine(spread(b, shape), -1, left.get());
        }
        return add(new Op.Map2(function), shape, spread(a, shape), spread(b, shape));
    }

    public int multiply(int a, int b) {
        return map(Binary.MULTIPLY, a, b);
    }

    public int select(int condition, int a, int b) {
        Shape shape = shape(shape(a).size() > 1 ? a : shape(b).size() > 1 ? b : condition);
        return add(Plain.SELECT, shape, spread(condition, shape), spread(a, shape), spread(b, shape));
    }

    public int spread(int x, Shape shape) {
        return shape(x).equals(shape) ? x : add(Plain.SPREAD, shape, x);
    }

    public int reshape(int x, Shape shape) {
        int original = node(x).op() == Plain.RESHAPE ? node(x).operand(0) : x;
        return shape(original).equals(shape) ? original : add(Plain.RESHAPE, shape, original);
    }

    public int flatten(int x) {
        return reshape(x, Shape.vector(shape(x).size()));
    }

    public int transpose(int x) {
        return add(Plain.TRANSPOSE, shape(x).transposed(), x);
    }

    public int detach(int x) {
        return add(Plain.DETACH, shape(x), x);
    }

    public int vectorMatrix(int x, int matrix) {
        return add(Plain.VECTOR_MATRIX, Shape.vector(shape(matrix).columns()), x, matrix);
    }

    public int matrixVector(int matrix, int x) {
        return add(Plain.MATRIX_VECTOR, Shape.vector(shape(matrix).rows()), matrix, x);
    }

    public int matrixMatrix(int a, int b) {
        return add(Plain.MATRIX_MATRIX, new Shape(shape(a).rows(), shape(b).columns()), a, b);
    }

    public int outer(int a, int b) {
        return add(Plain.OUTER, new Shape(shape(a).size(), shape(b).size()), a, b);
    }

    public int slice(int x, int from, int length) {
        return length == shape(x).size() ? x : add(new Op.Slice(from), Shape.vector(length), x);
    }

    public int join(List<Integer> parts) {
        int length = Limits.elements(
                (double) parts.stream().mapToLong(part -> shape(part).size()).sum(), "a layer");
        return parts.size() == 1 ? parts.get(0) : add(new Node(Plain.JOIN, Shape.vector(length), List.copyOf(parts)));
    }

    /** A vector is a matrix of one row, so this is a product like any other. */
    public int dot(int a, int b) {
        return matrixVector(a, b);
    }

    public int sum(int x) {
        Shape shape = shape(x);
        int columns = shape.rows() == 1 ? x : vectorMatrix(filled(Shape.vector(shape.rows()), 1), x);
        return shape.columns() == 1 ? columns : dot(columns, filled(shape(columns), 1));
    }

    public int winner(int x) {
        return add(Plain.WINNER, shape(x), x);
    }

    public int largest(int x) {
        int flat = flatten(x);
        return dot(flat, winner(flat));
    }

    public int normalize(int x) {
        int squares = sum(multiply(x, x));
        return map(Binary.DIVIDE, x, map(Unary.SQRT, select(squares, squares, filled(Shape.NUMBER, 1))));
    }

    /** Softmax in simpler operations. Taking off the largest changes nothing but keeps the powers in range. */
    int expandSoftmax(int x) {
        int powers = map(Unary.EXP, map(Binary.SUBTRACT, x, detach(largest(x))));
        return map(Binary.DIVIDE, powers, sum(powers));
    }
}
