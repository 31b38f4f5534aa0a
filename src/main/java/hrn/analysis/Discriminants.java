package hrn.analysis;

import hrn.base.Cancelled;
import hrn.base.Problem;
import hrn.data.ListValue;
import hrn.data.Num;
import hrn.data.RecordValue;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** Canonical discriminants, scaled as in R's MASS::lda: on each axis the pooled variance within groups is 1. */
public final class Discriminants {
    // As in MASS: a direction this short, with every unit scaled alike, is no direction.
    private static final double TOLERANCE = 1e-4;

    // Activity has about seven digits, so a unit this much stiller than the liveliest shows only rounding.
    private static final double STILL = 1e-6;

    private final Activity activity;
    private final String by;
    private final Groups groups;
    private final int[] sizes;
    private final int withinDf;

    /** Each group's mean minus the mean of all. */
    private final DMatrixRMaj offsets;

    private Discriminants(Activity activity, String by) {
        this.activity = activity;
        this.by = by;
        groups = activity.severalGroups(by);
        sizes = IntStream.range(0, groups.count())
                .map(group -> groups.rows(group).length)
                .toArray();
        withinDf = activity.patterns().numRows - groups.count();
        offsets = activity.means(groups);
        DMatrixRMaj center = activity.means(activity.whole());
        Arrays.setAll(offsets.data, i -> offsets.data[i] - center.data[i % center.numCols]);
    }

    public static Projection of(Activity activity, String by, Consumer<String> warn) {
        return new Discriminants(activity, by).projection(warn);
    }

    private Projection projection(Consumer<String> warn) {
        DMatrixRMaj sphering = sphering(warn);
        // Once the groups are round, the discriminants are the principal components of their means.
        DMatrixRMaj between = CommonOps_DDRM.mult(offsets, sphering, null);
        CommonOps_DDRM.multRows(Arrays.stream(sizes).mapToDouble(Math::sqrt).toArray(), between);
        var directions = new Directions(between);
        double[] lengths = directions.lengthsAbove(TOLERANCE * Math.max(TOLERANCE, directions.longest()));
        if (lengths.length == 0) {
            throw new Problem("no axis separates the groups of `" + by + "`: wherever `" + activity.column()
                    + "` varies within them, their means are the same");
        }
        var axes = new Axes(activity, CommonOps_DDRM.mult(sphering, directions.first(lengths.length), null));

        int[] predicted = classify(axes);
        long right = IntStream.range(0, predicted.length)
                .filter(row -> predicted[row] == groups.groupOf(row))
                .count();
        var details = new RecordValue(
                List.of("correlations", "accuracy", "predicted"),
                ListValue.ofNumbers(Arrays.stream(lengths)
                        .map(length -> length / Math.sqrt(length * length + withinDf))
                        .toArray()),
                new Num((double) right / predicted.length),
                activity.table()
                        .column(by)
                        .select(Arrays.stream(predicted).map(groups::firstRow).toArray()));
        return axes.projection("ld", lengths, Optional.of(by), details);
    }

    /** Maps patterns to a space in which the pooled covariance within groups is the identity. */
    private DMatrixRMaj sphering(Consumer<String> warn) {
        DMatrixRMaj within = activity.deviations(groups);
        double[] spreads = spreads(within);
        double[] totals = spreads(activity.deviations(activity.whole()));
        double still = STILL * Arrays.stream(totals).max().orElseThrow();
        double[] scales = Arrays.stream(spreads)
                .map(spread -> spread > still ? 1 / spread : 0)
                .toArray();
        if (Arrays.stream(scales).allMatch(scale -> scale == 0)) {
            throw new Problem(
                    "`" + activity.column() + "` does not vary within the groups of `" + by
                            + "`, so there is nothing to scale discriminants by",
                    "`pca` can show such patterns");
        }
        CommonOps_DDRM.multCols(within, scales);
        CommonOps_DDRM.divide(within, Math.sqrt(withinDf));
        var directions = new Directions(within);
        double[] lengths = directions.lengthsAbove(TOLERANCE);
        DMatrixRMaj sphering = directions.first(lengths.length);

        boolean stillUnitSeparates =
                IntStream.range(0, scales.length).anyMatch(unit -> scales[unit] == 0 && totals[unit] > 2 * still);
        if (stillUnitSeparates || meansLeave(sphering, scales)) {
            warn.accept(
                    "the groups of `" + by
                            + "` also differ in a direction in which no group varies; the discriminants leave it out, so they understate the separation");
        }
        CommonOps_DDRM.divideCols(sphering, lengths);
        CommonOps_DDRM.multRows(scales, sphering);
        return sphering;
    }

    /** Whether the groups' scaled means lie outside the span of these directions. */
    private boolean meansLeave(DMatrixRMaj directions, double[] scales) {
        DMatrixRMaj outside = offsets.copy();
        CommonOps_DDRM.multCols(outside, scales);
        CommonOps_DDRM.multAddTransB(-1, CommonOps_DDRM.mult(outside, directions, null), directions, outside);
        return CommonOps_DDRM.elementMaxAbs(outside) > Math.sqrt(TOLERANCE);
    }

    private static double[] spreads(DMatrixRMaj deviations) {
        return IntStream.range(0, deviations.numCols)
                .mapToDouble(
                        unit -> new Sample(Axes.column(deviations, unit)).sd().orElseThrow())
                .toArray();
    }

    /** The likeliest group of each pattern, with the groups' sizes as priors. A tie goes to the earlier group. */
    private int[] classify(Axes axes) {
        double[][] centers = CommonOps_DDRM.mult(offsets, axes.loadings(), null).get2DData();
        double[] logPriors = Arrays.stream(sizes).mapToDouble(StrictMath::log).toArray();
        double[][] scores = axes.scores().get2DData();
        int[] predicted = new int[scores.length];
        for (int row = 0; row < scores.length; row++) {
            Cancelled.check();
            double best = Double.NEGATIVE_INFINITY;
            for (int group = 0; group < centers.length; group++) {
                double logPosterior = logPriors[group] - Activity.squaredDistance(scores[row], centers[group]) / 2;
                if (logPosterior > best) {
                    best = logPosterior;
                    predicted[row] = group;
                }
            }
        }
        return predicted;
    }
}
