package hrn.report;

import hrn.base.Numbers;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Marks on a pair of axes.
 *
 * @param categories the names along x, which marks give by their index; none if x is a number
 * @param binWidth of a histogram's bars, which are centred on their marks
 */
public record XyChart(
        Style style, List<Mark> marks, Factor categories, Factor groups, Factor panels, double binWidth, Look look)
        implements Picture {
    public enum Style {
        LINE,
        BAR,
        SCATTER,
        HISTOGRAM
    }

    /** Panels and groups count from 0. A mark with no interval has `lower` and `upper` equal to `y`. */
    public record Mark(int panel, int group, double x, double y, double lower, double upper, String label) {
        public static Mark at(int panel, int group, double x, double y, String label) {
            return new Mark(panel, group, x, y, y, y, label);
        }

        public boolean hasInterval() {
            return lower < upper;
        }
    }

    private static final double MARGIN = 0.05;

    /** Whether a legend would be too long to read, so that nothing says which group has which colour. */
    public boolean lacksLegend() {
        return groups.parts() > Palette.MOST_GROUPS && !groups.isNumeric();
    }

    @Override
    public String svg() {
        return new XyPlot(this).svg();
    }

    @Override
    public String sketch(int columns, int rows) {
        return XySketch.draw(this, columns, rows);
    }

    Axis xAxis(int mostTicks) {
        if (!categories.isEmpty()) {
            return Axis.named(categories.labels(), 1);
        }
        double[] xs = xValues();
        Range data = Range.around(DoubleStream.of(xs[0] - binWidth / 2, xs[xs.length - 1] + binWidth / 2));
        Range range = look.xLimits().orElse(data.padded(MARGIN));
        // The levels of a factor are the most useful places to mark, when there is room for them all.
        boolean markLevels = style == Style.LINE
                && look.xLimits().isEmpty()
                && smallestGap() >= range.part(0.6 / mostTicks)
                && Arrays.stream(xs).allMatch(x -> Numbers.show(x).length() <= 5);
        if (markLevels) {
            return Axis.at(range, xs);
        }
        return Axis.numeric(range, mostTicks, Arrays.stream(xs).allMatch(Numbers::isWhole));
    }

    Axis yAxis(int mostTicks) {
        DoubleStream ys = marks.stream().flatMapToDouble(mark -> DoubleStream.of(mark.lower, mark.upper));
        Range data = Range.around(hasBars() ? DoubleStream.concat(ys, DoubleStream.of(0)) : ys);
        Range padded = data.padded(MARGIN);
        Range natural = hasBars() && data.low() == 0 ? new Range(0, padded.high()) : padded;
        boolean whole = marks.stream().allMatch(mark -> Numbers.isWhole(mark.y) && !mark.hasInterval());
        return Axis.numeric(
                look.yLimits().orElse(natural), mostTicks, whole && (style == Style.HISTOGRAM || data.part(1) > 1));
    }

    boolean hasBars() {
        return style == Style.BAR || style == Style.HISTOGRAM;
    }

    /** Distinct and in order. */
    double[] xValues() {
        return marks.stream().mapToDouble(Mark::x).sorted().distinct().toArray();
    }

    /** Between neighbouring values of x, and infinite if there is only one. */
    double smallestGap() {
        double[] xs = xValues();
        return IntStream.range(1, xs.length)
                .mapToDouble(i -> xs[i] - xs[i - 1])
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** The marks of each group in each panel, from left to right. */
    List<List<Mark>> series() {
        return List.copyOf(marks.stream()
                .sorted(Comparator.comparingDouble(Mark::x))
                .collect(Collectors.groupingBy(
                        mark -> (long) mark.panel * groups.parts() + mark.group, TreeMap::new, Collectors.toList()))
                .values());
    }

    /** How many groups stand side by side at each x: one, if no x has two. */
    int slots() {
        long places = marks.stream()
                .map(mark -> List.of(mark.panel, mark.x))
                .distinct()
                .count();
        long filled = marks.stream()
                .map(mark -> List.of(mark.panel, mark.x, mark.group))
                .distinct()
                .count();
        return places == filled ? 1 : groups.parts();
    }

    /** The middle of a mark's slot, when the slots together have this width. */
    static double beside(Mark mark, int slots, double width) {
        return slots == 1 ? mark.x : mark.x + width * ((mark.group + 0.5) / slots - 0.5);
    }
}
