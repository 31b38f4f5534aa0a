package hrn.graph;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;

/** An output's miss and the slope of its activation become one operation, when nothing else reads the miss. */
final class FuseSlopes {
    private FuseSlopes() {}

    static StepGraph apply(StepGraph step) {
        int[] uses = step.uses();
        Map<Integer, Op.Slope> slopes = new HashMap<>();
        for (Node node : step.nodes()) {
            if (node.op() instanceof Op.Slope slope && uses[node.operand(0)] == 1) {
                Node miss = step.nodes().get(node.operand(0));
                if (miss.op() instanceof Op.Miss && miss.operand(0) == node.operand(1)) {
                    slopes.put(node.operand(0), slope);
                }
            }
        }
        return step.rewritten((position, moved, graph) -> {
            Node node = step.nodes().get(position);
            Op.Slope slope = slopes.get(position);
            if (slope != null && node.op() instanceof Op.Miss miss) {
                return OptionalInt.of(graph.add(new Node(
                        new Op.Miss(miss.layer(), miss.scale(), slope),
                        node.shape(),
                        node.operands().stream().map(moved::applyAsInt).toList())));
            }
            return node.op() instanceof Op.Slope && slopes.containsKey(node.operand(0))
                    ? OptionalInt.of(moved.applyAsInt(node.operand(0)))
                    : OptionalInt.empty();
        });
    }
}
