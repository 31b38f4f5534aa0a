package hrn.graph;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;

/** The nodes that one step needs for its results. */
public record StepGraph(List<Node> nodes, Map<Result, Integer> results) {
    /** Gives a node of the new graph to stand for one of the old. */
    interface Rule {
        /** `moved` says where each earlier node now is. Empty keeps the node as it was. */
        OptionalInt replace(int position, IntUnaryOperator moved, GraphBuilder graph);
    }

    /** The positions of the results of one sort, by index. */
    public Map<Integer, Integer> results(Result.Sort sort) {
        Map<Integer, Integer> found = new TreeMap<>();
        results.forEach((result, position) -> {
            if (result.sort() == sort) {
                found.put(result.index(), position);
            }
        });
        return found;
    }

    /** The nodes that the chosen results depend on. */
    public BitSet neededBy(Predicate<Result> chosen) {
        var needed = new BitSet();
        results.keySet().stream().filter(chosen).map(results::get).forEach(needed::set);
        for (int i = needed.length() - 1; i >= 0; i = needed.previousSetBit(i - 1)) {
            nodes.get(i).operands().forEach(needed::set);
        }
        return needed;
    }

    /** How often each node is an operand or a result. A miss is a result only in that it must not be dropped. */
    public int[] uses() {
        int[] uses = new int[nodes.size()];
        nodes.forEach(node -> node.operands().forEach(operand -> uses[operand]++));
        results.forEach((result, position) -> uses[position] += result.sort() == Result.Sort.MISS ? 0 : 1);
        return uses;
    }

    StepGraph rewritten(Rule rule) {
        return copied(rule).pruned();
    }

    StepGraph pruned() {
        return copied((position, moved, graph) -> OptionalInt.empty());
    }

    private StepGraph copied(Rule rule) {
        var graph = new GraphBuilder();
        int[] moved = new int[nodes.size()];
        neededBy(result -> true).stream().forEach(i -> {
            Node node = nodes.get(i);
            moved[i] = rule.replace(i, old -> moved[old], graph)
                    .orElseGet(() -> graph.add(new Node(
                            node.op(),
                            node.shape(),
                            node.operands().stream().map(old -> moved[old]).toList())));
        });
        Map<Result, Integer> kept = new HashMap<>();
        results.forEach((result, position) -> kept.put(result, moved[position]));
        return new StepGraph(graph.nodes(), kept);
    }
}
