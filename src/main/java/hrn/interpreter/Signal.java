package hrn.interpreter;

import hrn.base.Words;
import hrn.data.ListValue;
import hrn.data.Value;
import hrn.graph.Shape;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A value in a network's equations that is known only when the network runs. It stands for a node of the graph. */
public sealed interface Signal extends Value {
    Equations equations();

    /** The layer is the one whose activity this is, or -1. */
    record Sized(Equations equations, int node, boolean isMatrix, int layer) implements Signal {
        public Shape shape() {
            return equations.graph.shape(node);
        }

        public String sizeText() {
            return Signal.sizeText(shape(), isMatrix);
        }
    }

    /**
     * Noise, or something made from it, which draws for each unit of whatever it comes to be combined with.
     *
     * @param alone its shape if nothing gives it one, or null for that of the line it is on
     */
    record Unsized(
            Equations equations,
            Function<Shape, Integer> nodeFor,
            @Nullable Shape alone) implements Signal {}

    static boolean isIn(Value value) {
        if (value instanceof ListValue list && !list.isNumeric()) {
            return list.asList().stream().anyMatch(Signal::isIn);
        }
        return value instanceof Signal;
    }

    static String sizeText(Shape shape, boolean isMatrix) {
        return isMatrix ? shape.rows() + " by " + shape.columns() : Words.count(shape.size(), "unit");
    }

    @Override
    default String kind() {
        return "a network's activity";
    }

    @Override
    default String show() {
        return this instanceof Sized sized ? "activity of " + sized.sizeText() : "noise";
    }
}
