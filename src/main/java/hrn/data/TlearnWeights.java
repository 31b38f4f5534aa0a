package hrn.data;

import hrn.base.Problem;
import hrn.base.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Reads a `.wts` file of the tlearn simulator: for each node, its weights from the bias, the inputs and the nodes. */
public final class TlearnWeights {
    private TlearnWeights() {}

    /** A row for each sender and a column for each receiver. Both are sets in tlearn's notation. */
    public static ListValue read(DataFile file, String from, String to) {
        List<double[]> nodes = nodes(file);
        int inputs = nodes.get(0).length - 1 - nodes.size();
        try {
            TlearnSet senders = TlearnSet.senders(from, inputs, nodes.size());
            int[] receivers = TlearnSet.units(to, nodes.size()).stream().toArray();
            return ListValue.of(IntStream.concat(
                            senders.inputs().stream(),
                            senders.nodes().stream().map(node -> node == 0 ? 0 : inputs + node))
                    .sorted()
                    .mapToObj(sender ->
                            ListValue.generate(receivers.length, i -> new Num(nodes.get(receivers[i] - 1)[sender])))
                    .toList());
        } catch (Problem problem) {
            throw new Problem(
                    problem.reason(),
                    "`" + file.name() + "` has " + Words.count(inputs, "input") + " and "
                            + Words.count(nodes.size(), "node"));
        }
    }

    private static List<double[]> nodes(DataFile file) {
        var in = new TlearnWords(file);
        in.require("NETWORK CONFIGURED BY TLEARN # weights after");
        in.number();
        in.require("sweeps # WEIGHTS");
        List<double[]> nodes = new ArrayList<>();
        do {
            in.require("# TO NODE " + (nodes.size() + 1));
            DoubleStream.Builder read = DoubleStream.builder();
            while (in.remaining() > 0 && !in.peek().equals("#")) {
                read.add(in.number());
            }
            double[] weights = read.build().toArray();
            nodes.add(weights);
            if (weights.length != nodes.get(0).length) {
                throw in.problem("node " + nodes.size() + " has " + Words.count(weights.length, "weight")
                        + ", but node 1 has " + nodes.get(0).length);
            } else if (weights.length <= nodes.size()) {
                throw in.problem("node " + nodes.size()
                        + " has too few weights to have one from the bias and one from each node");
            }
        } while (in.remaining() > 0);
        return nodes;
    }
}
