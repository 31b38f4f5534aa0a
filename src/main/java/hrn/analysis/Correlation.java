package hrn.analysis;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import org.apache.commons.numbers.core.Sum;

/** Correlation coefficients, which are undefined where either side does not vary. */
public final class Correlation {
    private Correlation() {}

    public static OptionalDouble pearson(Sample xs, Sample ys) {
        Sample.requirePairs(xs, ys);
        if (xs.isConstant() || ys.isConstant()) {
            return OptionalDouble.empty();
        }
        return cosine(deviations(xs), deviations(ys));
    }

    public static OptionalDouble spearman(Sample xs, Sample ys) {
        return pearson(ranks(xs), ranks(ys));
    }

    /** Undefined if either vector is zero. */
    static OptionalDouble cosine(double[] a, double[] b) {
        double lengths = Math.sqrt(dot(a, a) * dot(b, b));
        return lengths == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(Math.max(-1, Math.min(1, dot(a, b) / lengths)));
    }

    private static double dot(double[] a, double[] b) {
        return Sum.ofProducts(a, b).getAsDouble();
    }

    /** In units of the range, so that no square overflows. */
    private static double[] deviations(Sample sample) {
        double mean = sample.mean().orElseThrow();
        double range = sample.max().orElseThrow() - sample.min().orElseThrow();
        return Arrays.stream(sample.values()).map(x -> (x - mean) / range).toArray();
    }

    /** Ties share the mean of their ranks. */
    private static Sample ranks(Sample sample) {
        double[] sorted = sample.values().clone();
        Arrays.sort(sorted);
        Map<Double, Double> ranks = new HashMap<>();
        int first = 0;
        for (int i = 0; i < sorted.length; i++) {
            first = sorted[i] == sorted[first] ? first : i;
            ranks.put(sorted[i], (first + i) / 2.0 + 1);
        }
        return new Sample(Arrays.stream(sample.values())
                .map(x -> Objects.requireNonNull(ranks.get(x)))
                .toArray());
    }
}
