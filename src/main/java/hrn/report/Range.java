package hrn.report;

import hrn.base.Numbers;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;

/** The numbers from `low` to `high` along an axis. Sums are halved first so that the largest numbers do not overflow. */
public record Range(double low, double high) {
    private static final double ROUNDING_ERROR = 1e-11;

    /** The range of at least one value, opened out if they are all the same. */
    static Range around(DoubleStream values) {
        DoubleSummaryStatistics extremes = values.summaryStatistics();
        var range = new Range(extremes.getMin(), extremes.getMax());
        if (!range.isPoint()) {
            return range;
        }
        double size = Math.abs(range.low);
        return range.widened(size < 1e-300 || (Numbers.isWhole(size) && size < 1e9) ? 1 : size / 10);
    }

    /** Whether the ends are too close to tell apart. */
    public boolean isPoint() {
        return high - low <= Math.max(1e-300, ROUNDING_ERROR * Math.max(Math.abs(low), Math.abs(high)));
    }

    /** With this share of its length added at each end. */
    Range padded(double share) {
        return widened(part(share));
    }

    /** This share of its length. */
    double part(double share) {
        return (high / 2 - low / 2) * (2 * share);
    }

    /** 0 at the low end and 1 at the high end. */
    double fraction(double value) {
        return (value / 2 - low / 2) / part(0.5);
    }

    boolean contains(double value) {
        return value >= low && value <= high;
    }

    private Range widened(double margin) {
        return new Range(Math.max(-Double.MAX_VALUE, low - margin), Math.min(Double.MAX_VALUE, high + margin));
    }
}
