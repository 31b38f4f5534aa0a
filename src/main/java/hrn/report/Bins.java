package hrn.report;

import hrn.base.Numbers;
import hrn.base.Problem;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.OptionalInt;

/** Equal intervals with round ends, into which a histogram counts its values. */
public record Bins(double start, double width, int count) {
    /** About `wanted` bins, or a number that suits the data. Whole numbers lie inside bins, never on their edges. */
    public static Bins covering(double[] values, OptionalInt wanted) {
        Range range = Range.around(Arrays.stream(values));
        if (!Double.isFinite(range.padded(1).part(1))) {
            throw new Problem("these numbers are too large for a histogram");
        }
        int most = wanted.orElse((int) Math.min(80, Math.max(10, 4 * StrictMath.cbrt(values.length))));
        boolean whole = Arrays.stream(values).allMatch(Numbers::isWhole);
        BigDecimal step = Axis.roundStep(range.part(1.0 / most));
        step = whole ? step.max(BigDecimal.ONE) : step;
        double start = Axis.decimal(range.low())
                        .divide(step, 0, RoundingMode.FLOOR)
                        .multiply(step)
                        .doubleValue()
                - (whole ? 0.5 : 0);
        double width = step.doubleValue();
        return new Bins(start, width, (int) Math.ceil((range.high() - start) / width - 1e-9));
    }

    /** A value on an edge goes into the bin above it, except at the very top. */
    public int index(double value) {
        return Math.max(0, Math.min(count - 1, (int) Math.floor((value - start) / width + 1e-9)));
    }

    public double middle(int index) {
        return start + (index + 0.5) * width;
    }
}
