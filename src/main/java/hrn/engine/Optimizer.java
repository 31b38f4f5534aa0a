package hrn.engine;

import hrn.engine.Training.Use;
import hrn.graph.Binary;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;

/** Turns the summed changes of some connections into new weights, by momentum or Adam. */
final class Optimizer {
    private final TrainingOptions options;
    private final Runnable[] updates;
    private final List<float[]> corrections = new ArrayList<>();
    private final List<Float> rateFactors = new ArrayList<>();

    Optimizer(Kernels kernels, Holdings holdings, Training lead, Collection<Integer> connections) {
        this.options = lead.options;
        List<Runnable> bound = new ArrayList<>();
        for (int connection : connections) {
            float factor =
                    lead.network.architecture().connections().get(connection).rateFactor();
            Tensor weights = holdings.weights(connection);
            Tensor change = holdings.own(Use.CHANGE, connection);
            Tensor velocity = holdings.own(Use.VELOCITY, connection);
            if (options.adam()) {
                float[] correction = new float[2];
                corrections.add(correction);
                rateFactors.add(factor);
                bound.add(kernels.adam(
                        weights,
                        change,
                        velocity,
                        holdings.own(Use.SECOND_MOMENT, connection),
                        (float) options.weightDecay(),
                        correction));
            } else {
                bound.add(kernels.descend(weights, change, velocity, (float) options.momentum(), (float)
                        (factor * options.rate() * options.weightDecay())));
            }
            if (lead.network.intactWeights.containsKey(connection)) {
                Tensor intact = holdings.hold(
                        training -> Objects.requireNonNull(training.network.intactWeights.get(connection)));
                bound.add(kernels.map(Binary.MULTIPLY, weights, intact, weights));
            }
        }
        this.updates = bound.toArray(Runnable[]::new);
    }

    /** The count includes this update. */
    void apply(long count) {
        if (!corrections.isEmpty()) {
            double rate = options.rate() / (1 - power(0.9, count));
            float spread = (float) (1 / Math.sqrt(1 - power(0.999, count)));
            for (int i = 0; i < corrections.size(); i++) {
                corrections.get(i)[0] = (float) (rateFactors.get(i) * rate);
                corrections.get(i)[1] = spread;
            }
        }
        Scalars.run(updates);
    }

    /** By repeated squaring, which is quick and the same on every machine. */
    private static double power(double base, long exponent) {
        double result = 1;
        double square = base;
        for (long rest = exponent; rest > 0; rest >>= 1) {
            if (square < 1e-20) {
                return 0;
            }
            result *= (rest & 1) == 1 ? square : 1;
            square *= square;
        }
        return result;
    }
}
