package hrn.graph;

import hrn.graph.Op.Plain;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;

/**
 * A matrix state that only gathers outer products, and is only multiplied by vectors, need not be built: x M is the sum
 * of (x . a) b over its terms. That costs steps times units in place of units squared.
 */
final class GatherTerms {
    private GatherTerms() {}

    static StepGraph apply(StepGraph step) {
        int[] uses = step.uses();
        int[] readings = new int[uses.length];
        step.nodes().forEach(node -> matrixOperand(node).ifPresent(matrix -> readings[node.operand(matrix)]++));
        Map<Integer, Integer> layerOfState = new HashMap<>();
        step.results(Result.Sort.NEXT).forEach((layer, position) -> {
            Node next = step.nodes().get(position);
            if (next.op() instanceof Op.AddOuter && uses[position] == 1) {
                int state = next.operand(0);
                if (step.nodes().get(state).op().equals(new Op.Source(Op.Origin.STATE, layer))
                        && uses[state] == readings[state] + 1) {
                    layerOfState.put(state, layer);
                }
            }
        });
        return step.rewritten((position, moved, graph) -> {
            Node node = step.nodes().get(position);
            if (node.op() instanceof Op.AddOuter add && layerOfState.containsKey(node.operand(0))) {
                return OptionalInt.of(graph.add(
                        new Op.Remember(add.keep(), add.gain()),
                        node.shape(),
                        moved.applyAsInt(node.operand(1)),
                        moved.applyAsInt(node.operand(2))));
            }
            OptionalInt matrix = matrixOperand(node);
            Integer layer = matrix.isPresent() ? layerOfState.get(node.operand(matrix.getAsInt())) : null;
            if (layer == null) {
                return OptionalInt.empty();
            }
            int cue = moved.applyAsInt(node.operand(1 - matrix.getAsInt()));
            int recalled = graph.add(new Op.Recall(layer, node.op() == Plain.MATRIX_VECTOR), node.shape(), cue);
            return OptionalInt.of(
                    node.operands().size() == 2
                            ? recalled
                            : graph.map(Binary.ADD, moved.applyAsInt(node.operand(2)), recalled));
        });
    }

    private static OptionalInt matrixOperand(Node node) {
        return node.op() == Plain.VECTOR_MATRIX
                ? OptionalInt.of(1)
                : node.op() == Plain.MATRIX_VECTOR ? OptionalInt.of(0) : OptionalInt.empty();
    }
}
