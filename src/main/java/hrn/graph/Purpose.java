package hrn.graph;

import java.util.List;
import java.util.Set;

/** What a step is to be compiled for. Layers and connections are named by position. */
public sealed interface Purpose {
    Set<Integer> lesioned();

    /** Running without learning. With wholeStates, every state is an ordinary matrix that can outlive a trial. */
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
            implements Purpose {}
}
