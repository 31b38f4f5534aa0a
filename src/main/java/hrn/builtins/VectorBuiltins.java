package hrn.builtins;

import static hrn.builtins.MathBuiltins.NUMBERS;

import hrn.analysis.Sample;
import hrn.base.Cancelled;
import hrn.base.Problem;
import hrn.base.Words;
import hrn.data.Coding;
import hrn.data.ListValue;
import hrn.data.Num;
import hrn.data.Table;
import hrn.data.Value;
import hrn.graph.GraphBuilder;
import hrn.graph.Op;
import hrn.graph.Shape;
import hrn.interpreter.Builtin;
import hrn.interpreter.Call;
import hrn.interpreter.Context;
import hrn.interpreter.Equations;
import hrn.interpreter.Kind;
import hrn.interpreter.LayerValue;
import hrn.interpreter.Matrices;
import hrn.interpreter.Signal;
import hrn.interpreter.Signal.Sized;
import java.util.Arrays;
import java.util.List;

/** Functions of whole vectors and matrices, each on lists and on a network's activity. */
final class VectorBuiltins {
    static final List<Builtin> ALL = List.of(
            Builtin.named("size")
                    .help("Gives the number of units in a layer or coding, or of numbers in a vector or matrix.")
                    .example("print(size(localist(items(8))), size([[1, 2], [3, 4]]))")
                    .required("x", Kind.ANY, "a layer, coding, vector or matrix")
                    .body(call -> new Num(size(call.value("x"))))
                    .inEquations(call -> new Num(signal(call, "x").shape().size())),
            Builtin.named("sum")
                    .help("Adds up all the elements. `true` counts as 1, and the sum of nothing is 0.")
                    .example("print(sum([1, 2, 3]), sum([\"a\", \"b\"] == \"a\"))")
                    .required("xs", NUMBERS, "a list, a matrix or a layer")
                    .body(call -> new Num(sum(call.value("xs"))))
                    .inEquations(call ->
                            made(call, graph(call).sum(signal(call, "xs").node()), false)),
            Builtin.named("softmax")
                    .help("Turns a vector into positive numbers that add up to 1, in proportion to e^x.")
                    .example("print(softmax([1, 2, 3]))")
                    .required("x", NUMBERS, "a vector")
                    .body(VectorBuiltins::softmax)
                    .inEquations(call -> made(
                            call,
                            graph(call).add(Op.Plain.SOFTMAX, signal(call, "x").shape(), vectorNode(call, "x")),
                            false)),
            Builtin.named("normalize")
                    .help("Scales a vector to length 1. A vector of zeros stays as it is.")
                    .example("print(normalize([3, 4]))")
                    .required("x", NUMBERS, "a vector or matrix")
                    .body(call -> {
                        double length = Math.sqrt(sum(MathBuiltins.map(call.value("x"), "normalize", x -> x * x)));
                        return MathBuiltins.map(call.value("x"), "normalize", x -> length == 0 ? x : x / length);
                    })
                    .inEquations(call -> made(
                            call,
                            graph(call).normalize(signal(call, "x").node()),
                            signal(call, "x").isMatrix())),
            pair("dot", "Gives the sum of the products of two vectors' elements.", "[1, 2], [3, 4]")
                    .body(call -> Matrices.product(
                            ListValue.ofNumbers(sameLength(call, "a")), ListValue.ofNumbers(sameLength(call, "b"))))
                    .inEquations(call ->
                            made(call, graph(call).dot(sameLengthNode(call, "a"), sameLengthNode(call, "b")), false)),
            pair(
                            "outer",
                            "Gives the matrix with a row for each element of `a` and a column for each of `b`, holding their products.",
                            "[1, 2], [3, 4, 5]")
                    .body(call -> Matrices.product(
                            ListValue.ofRows(Matrices.transpose(new double[][] {vector(call, "a")})),
                            ListValue.ofRows(new double[][] {vector(call, "b")})))
                    .inEquations(call ->
                            made(call, graph(call).outer(vectorNode(call, "a"), vectorNode(call, "b")), true)),
            Builtin.named("transpose")
                    .help("Turns the rows of a matrix into columns. A vector becomes one column.")
                    .example("print(transpose([[1, 2], [3, 4]]))")
                    .required("m", Kind.LIST, "a matrix")
                    .body(call -> ListValue.ofRows(Matrices.transpose(Matrices.rows(call.value("m"), "`m`"))))
                    .inEquations(call ->
                            made(call, graph(call).transpose(signal(call, "m").node()), true)),
            circular("convolve", "Binds two vectors by circular convolution.", Op.Plain.CONVOLVE),
            circular(
                    "correlate",
                    "Gives the circular correlation, which roughly undoes `convolve`: correlate(a, convolve(a, b)) resembles b.",
                    Op.Plain.CORRELATE));

    private VectorBuiltins() {}

    private static Builtin.Builder pair(String name, String help, String arguments) {
        return Builtin.named(name)
                .help(help)
                .example("print(" + name + "(" + arguments + "))")
                .required("a", NUMBERS, "a vector")
                .required("b", NUMBERS, "a vector");
    }

    private static Builtin circular(String name, String help, Op.Plain op) {
        int direction = op == Op.Plain.CONVOLVE ? -1 : 1;
        return pair(name, help, "[0, 1, 0], [1, 2, 3]")
                .body(call -> {
                    double[] a = sameLength(call, "a");
                    double[] b = sameLength(call, "b");
                    double[] result = new double[a.length];
                    for (int k = 0; k < a.length; k++) {
                        Cancelled.check();
                        for (int j = 0; j < a.length; j++) {
                            result[k] += a[j] * b[Math.floorMod(k + direction * j, a.length)];
                        }
                    }
                    return ListValue.ofNumbers(result);
                })
                .inEquations(call -> made(
                        call,
                        graph(call)
                                .add(
                                        op,
                                        signal(call, "a").shape(),
                                        sameLengthNode(call, "a"),
                                        sameLengthNode(call, "b")),
                        false));
    }

    private static double size(Value value) {
        if (value instanceof ListValue list) {
            return list.isNumeric()
                    ? list.size()
                    : list.asList().stream()
                            .mapToDouble(element -> element instanceof ListValue ? size(element) : 1)
                            .sum();
        } else if (value instanceof Coding coding) {
            return coding.units();
        } else if (value instanceof LayerValue layer) {
            return layer.layer().shape().size();
        } else if (value instanceof Num) {
            return 1;
        }
        throw new Problem(
                "`size` needs a layer, a coding, a vector or a matrix, but is given " + value.describe(),
                value instanceof Table ? "count(t) gives a table's rows" : "");
    }

    private static double sum(Value value) {
        return Sample.of(value, "`sum`").sum();
    }

    private static Value softmax(Call call) {
        double[] x = vector(call, "x");
        double largest = Arrays.stream(x).max().orElse(0);
        double[] powers = Arrays.stream(x)
                .map(element -> StrictMath.exp(element - largest))
                .toArray();
        double total = Arrays.stream(powers).sum();
        return ListValue.ofNumbers(
                Arrays.stream(powers).map(power -> power / total).toArray());
    }

    private static double[] vector(Call call, String parameter) {
        return Matrices.vector(call.value(parameter), "`" + parameter + "`");
    }

    private static double[] sameLength(Call call, String parameter) {
        requireSame(vector(call, "a").length, vector(call, "b").length);
        return vector(call, parameter);
    }

    private static int sameLengthNode(Call call, String parameter) {
        requireSame(signal(call, "a").shape().size(), signal(call, "b").shape().size());
        return vectorNode(call, parameter);
    }

    private static void requireSame(int a, int b) {
        if (a != b) {
            throw new Problem("the two vectors must be the same size, but one has " + Words.count(a, "element")
                    + " and the other has " + b);
        }
    }

    static Equations equations(Call call) {
        return Context.of(call)
                .equations()
                .orElseThrow(() -> new Problem("this belongs in the equations of a network"));
    }

    static GraphBuilder graph(Call call) {
        return equations(call).graph;
    }

    static Sized signal(Call call, String parameter) {
        return equations(call).sized(call.value(parameter));
    }

    static int vectorNode(Call call, String parameter) {
        return vectorNode(signal(call, parameter), "`" + parameter + "`");
    }

    /** A matrix of one row or one column will do. */
    private static int vectorNode(Sized signal, String subject) {
        if (Math.min(signal.shape().rows(), signal.shape().columns()) > 1) {
            throw new Problem(subject + " must be a vector, but it is a matrix of " + signal.sizeText());
        }
        return signal.equations().graph.flatten(signal.node());
    }

    static Value made(Call call, int node, boolean isMatrix) {
        return equations(call).signal(node, isMatrix);
    }

    /** An argument that shapes the graph, and so cannot depend on activity. */
    static int fixed(Call call, String parameter) {
        Kind.WHOLE.require(call.value(parameter), "`" + parameter + "`");
        return call.whole(parameter);
    }

    static Value joinSignals(Call call) {
        ListValue parts = call.list("parts");
        if (parts.asList().stream().noneMatch(Signal.class::isInstance)) {
            return ListValue.join(parts);
        }
        List<Sized> signals = parts.asList().stream()
                .filter(part -> !part.equals(ListValue.EMPTY))
                .map(equations(call)::sized)
                .toList();
        int columns = signals.get(0).shape().columns();
        boolean stacks = signals.stream()
                .allMatch(part -> part.isMatrix() && part.shape().columns() == columns);
        int joined = graph(call)
                .join(signals.stream()
                        .map(part -> stacks ? graph(call).flatten(part.node()) : vectorNode(part, "each part"))
                        .toList());
        return made(
                call,
                stacks
                        ? graph(call)
                                .reshape(
                                        joined,
                                        new Shape(graph(call).shape(joined).size() / columns, columns))
                        : joined,
                stacks);
    }

    static Value sliceSignal(Call call) {
        Sized whole = signal(call, "xs");
        int from = fixed(call, "from") - 1;
        int count = Math.min(fixed(call, "to"), ListBuiltins.sliceEnd(call, ListBuiltins.length(whole))) - from;
        if (count < 1) {
            return ListValue.EMPTY;
        }
        int each = whole.shape().size() / ListBuiltins.length(whole);
        int part = graph(call).slice(graph(call).flatten(whole.node()), from * each, count * each);
        return made(
                call, whole.isMatrix() ? graph(call).reshape(part, new Shape(count, each)) : part, whole.isMatrix());
    }

    static Value meanOfSignal(Call call) {
        Sized xs = signal(call, "xs");
        return made(
                call,
                graph(call).affine(graph(call).sum(xs.node()), 1f / xs.shape().size(), 0),
                false);
    }

    /** The largest of all the elements of all the arguments, or with a sign of -1 the smallest. */
    static Value extremeOfSignals(Call call, int sign) {
        GraphBuilder graph = graph(call);
        int all = graph.join(call.list("xs").asList().stream()
                .map(part -> graph.flatten(equations(call).sized(part).node()))
                .toList());
        return made(call, graph.affine(graph.largest(graph.affine(all, sign, 0)), sign, 0), false);
    }
}
