package hrn.graph;

import hrn.graph.Op.Plain;
import java.util.OptionalInt;

/** a + x M becomes one product that starts its sum from a. */
final class FuseSums {
    private FuseSums() {}

    static StepGraph apply(StepGraph step) {
        int[] uses = step.uses();
        return step.rewritten((position, moved, graph) -> {
            Node sum = step.nodes().get(position);
            for (int side = 1; side >= 0 && sum.op().equals(new Op.Map2(Binary.ADD)); side--) {
                Node product = step.nodes().get(sum.operand(side));
                if (uses[sum.operand(side)] == 1
                        && (product.op() == Plain.VECTOR_MATRIX || product.op() == Plain.MATRIX_VECTOR)) {
                    return OptionalInt.of(graph.add(
                            product.op(),
                            product.shape(),
                            moved.applyAsInt(product.operand(0)),
                            moved.applyAsInt(product.operand(1)),
                            moved.applyAsInt(sum.operand(1 - side))));
                }
            }
            return OptionalInt.empty();
        });
    }
}
