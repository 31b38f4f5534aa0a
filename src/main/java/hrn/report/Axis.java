package hrn.report;

import hrn.base.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What an axis spans and where it is marked. Plots and sketches share it. */
record Axis(Range range, List<Tick> ticks) {
    record Tick(double value, String label) {}

    private static final int DIGITS = 14;

    /** Marked at no more than about `most` round numbers, which are whole if the data are. */
    static Axis numeric(Range range, int most, boolean whole) {
        BigDecimal step = roundStep(range.part(1.0 / Math.max(3, most)));
        step = whole && range.part(1) >= 1 ? step.max(BigDecimal.ONE) : step;
        List<BigDecimal> values = new ArrayList<>();
        BigDecimal value =
                decimal(range.low()).divide(step, 0, RoundingMode.CEILING).multiply(step);
        for (; value.compareTo(decimal(range.high())) <= 0; value = value.add(step)) {
            values.add(value);
        }
        int places = step.stripTrailingZeros().scale();
        return new Axis(
                range,
                values.stream()
                        .map(v -> new Tick(v.doubleValue(), label(v, places)))
                        .toList());
    }

    /** Marked at exactly these values. */
    static Axis at(Range range, double[] values) {
        return new Axis(
                range,
                Arrays.stream(values)
                        .filter(range::contains)
                        .mapToObj(value -> new Tick(value, Numbers.show(value, DIGITS)))
                        .toList());
    }

    /** Names at 0, 1, 2 and so on, of which every `stride`th is marked. */
    static Axis named(List<String> names, int stride) {
        return new Axis(
                new Range(-0.5, names.size() - 0.5),
                IntStream.iterate(0, i -> i < names.size(), i -> i + stride)
                        .mapToObj(i -> new Tick(i, Labels.brief(names.get(i))))
                        .toList());
    }

    /** The same axis, running the other way. */
    Axis reversed() {
        return new Axis(
                new Range(-range.high(), -range.low()),
                ticks.stream().map(tick -> new Tick(-tick.value, tick.label)).toList());
    }

    Axis shortened(int longest) {
        return new Axis(
                range,
                ticks.stream()
                        .map(tick -> new Tick(tick.value, Labels.shortened(tick.label, longest)))
                        .toList());
    }

    List<String> labels() {
        return ticks.stream().map(Tick::label).toList();
    }

    /** The least of 1, 2 or 5 times a power of ten that is as large as the given step. */
    static BigDecimal roundStep(double least) {
        BigDecimal wanted = decimal(least);
        int power = wanted.precision() - wanted.scale() - 1;
        return Stream.of(1, 2, 5, 10)
                .map(multiple -> BigDecimal.valueOf(multiple).scaleByPowerOfTen(power))
                .filter(step -> step.compareTo(wanted) >= 0)
                .findFirst()
                .orElseThrow();
    }

    /** Without the error of binary fractions, so that an axis that ends at 0.3 is marked there. */
    static BigDecimal decimal(double value) {
        return new BigDecimal(value, new MathContext(DIGITS, RoundingMode.HALF_EVEN));
    }

    private static String label(BigDecimal value, int places) {
        return places > 0 && places <= 5
                ? value.setScale(places, RoundingMode.HALF_EVEN).toPlainString()
                : Numbers.show(value.doubleValue(), DIGITS);
    }
}
