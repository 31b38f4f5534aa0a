package hrn.base;

import java.util.HashMap;
import java.util.Map;
import org.apache.commons.rng.core.source64.XoRoShiRo128PlusPlus;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.jspecify.annotations.Nullable;

/**
 * A reproducible stream of random numbers. A stream derived from another depends only on the parent's key and a label,
 * never on how much the parent has drawn.
 */
public final class RandomStream {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private final long key;
    private final XoRoShiRo128PlusPlus generator;
    private ZigguratSampler.@Nullable NormalizedGaussian normals;

    public RandomStream(long key) {
        this.key = key;
        this.generator = new XoRoShiRo128PlusPlus(mix(key + GOLDEN), mix(key + GOLDEN + GOLDEN));
    }

    /** A stream that will give what this one is about to. */
    public RandomStream copy() {
        var copy = new RandomStream(key);
        copy.generator.restoreState(generator.saveState());
        return copy;
    }

    public RandomStream derive(long label) {
        return new RandomStream(mix(mix(key) + GOLDEN * (label + 1)));
    }

    public RandomStream derive(String label) {
        long hash = label.length();
        for (int i = 0; i < label.length(); i++) {
            hash = mix(hash + GOLDEN * (label.charAt(i) + 1));
        }
        return derive(hash);
    }

    /** A new stream that costs this one a single draw, however much it goes on to give. */
    public RandomStream split() {
        return new RandomStream(generator.nextLong());
    }

    /** Uniform from 0 up to, but not including, 1. */
    public double uniform() {
        return generator.nextDouble();
    }

    /** Uniform over the whole numbers from 0 to bound - 1. */
    public int below(int bound) {
        return generator.nextInt(bound);
    }

    /** By the ziggurat method, whose values come from tables and so are the same on every machine. */
    public double normal() {
        if (normals == null) {
            normals = ZigguratSampler.NormalizedGaussian.of(generator);
        }
        return normals.sample();
    }

    public void shuffle(int[] values) {
        for (int i = values.length - 1; i > 0; i--) {
            int j = below(i + 1);
            int moved = values[i];
            values[i] = values[j];
            values[j] = moved;
        }
    }

    /** Distinct whole numbers below the bound, in random order, in time that grows only with their count. */
    public int[] distinct(int count, int bound) {
        int[] chosen = new int[count];
        if (bound <= 64L * count) {
            int[] pool = new int[bound];
            for (int i = 0; i < bound; i++) {
                pool[i] = i;
            }
            for (int i = 0; i < count; i++) {
                int j = i + below(bound - i);
                chosen[i] = pool[j];
                pool[j] = pool[i];
            }
        } else {
            // The same shuffle, keeping only the places that it has disturbed.
            Map<Integer, Integer> moved = new HashMap<>();
            for (int i = 0; i < count; i++) {
                int j = i + below(bound - i);
                chosen[i] = moved.getOrDefault(j, j);
                moved.put(j, moved.getOrDefault(i, i));
            }
        }
        return chosen;
    }

    /** An index drawn in proportion to weights that are given as running totals. */
    public int weighted(double[] runningTotals) {
        double point = uniform() * runningTotals[runningTotals.length - 1];
        int low = 0;
        int high = runningTotals.length - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (runningTotals[middle] > point) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** The finishing step of SplitMix64. */
    private static long mix(long bits) {
        long z = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
