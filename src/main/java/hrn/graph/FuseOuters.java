package hrn.graph;

import hrn.graph.Op.Plain;
import java.util.OptionalInt;

/** keep M + gain outer(a, b), however it is scaled and ordered, becomes one pass over M. */
final class FuseOuters {
    /** A node of the new graph, times a constant. */
    private record Scaled(int node, float factor) {}

    private FuseOuters() {}

    static StepGraph apply(StepGraph step) {
        return step.rewritten((position, moved, graph) -> {
            Node node = step.nodes().get(position);
            if (node.shape().rows() == 1 || !(node.op() instanceof Op.Map2 map)) {
                return OptionalInt.empty();
            }
            for (int side = 1; side >= 0; side--) {
                Scaled term = unscaled(graph, moved.applyAsInt(node.operand(side)));
                Node outer = graph.node(term.node());
                int other = moved.applyAsInt(node.operand(1 - side));
                if (outer.op() != Plain.OUTER) {
                    continue;
                }
                if (map.function() == Binary.MULTIPLY && graph.node(other).op() == Plain.SPREAD) {
                    // A gate such as `studying` costs less on one vector than on the whole product.
                    int gated =
                            graph.multiply(outer.operand(1), graph.node(other).operand(0));
                    return OptionalInt.of(graph.affine(graph.outer(outer.operand(0), gated), term.factor(), 0));
                }
                if (map.function() == Binary.ADD || (map.function() == Binary.SUBTRACT && side == 1)) {
                    Scaled kept = unscaled(graph, other);
                    var fused = new Op.AddOuter(
                            kept.factor(), map.function() == Binary.ADD ? term.factor() : -term.factor());
                    return OptionalInt.of(
                            graph.add(fused, node.shape(), kept.node(), outer.operand(0), outer.operand(1)));
                }
            }
            return OptionalInt.empty();
        });
    }

    private static Scaled unscaled(GraphBuilder graph, int position) {
        var scaled = new Scaled(position, 1);
        while (graph.node(scaled.node()).op() instanceof Op.Affine affine && affine.shift() == 0) {
            scaled = new Scaled(graph.node(scaled.node()).operand(0), scaled.factor() * affine.scale());
        }
        return scaled;
    }
}
