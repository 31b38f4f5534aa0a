package hrn.graph;

import java.util.List;
import java.util.Set;

/** What a step is to be compiled for. Layers and connections are named by position. */
public sealed interface Purpose {
    Set<Integer> lesioned();

    /** Whether every state must be an ordinary matrix, which can outlive a trial or take a gradient. */
    boolean wholeStates();

    /** Running without learning. */
    record Observe(Set<Integer> lesioned, List<Integer> watched, boolean wholeStates) implements Purpose {}

    /**
     * Running with the derivatives of the loss.
     *
     * @param supplied the outputs for which trials give targets
     * @param scale multiplies every gradient, which saves multiplying each by the rate afterwards
     */
    record Learn(
            Set<Integer> lesioned,
            Set<Integer> frozen,
            Set<Integer> supplied,
            boolean throughTime,
            boolean crossEntropy,
            float scale)
            implements Purpose {
        @Override
        public boolean wholeStates() {
            return throughTime;
        }
    }
}
