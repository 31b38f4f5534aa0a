package hrn.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class AxisTest {
    @Test
    void ticksAreRoundAndShareTheirDecimalPlaces() {
        assertEquals(
                List.of("0.0", "0.1", "0.2", "0.3"),
                Axis.numeric(new Range(0, 0.3), 4, false).labels());
        assertEquals(
                List.of("1", "2", "3"),
                Axis.numeric(new Range(0.9, 3.1), 10, true).labels());
        assertEquals(
                List.of("-1e308", "0", "1e308"),
                Axis.numeric(new Range(-1.4e308, 1.4e308), 3, false).labels());
    }

    @Property(tries = 200, seed = "1")
    void anyRangeHasAFewDistinctTicksInsideIt(
            @ForAll @DoubleRange(min = -1e3, max = 1e3) double a,
            @ForAll @DoubleRange(min = -1e3, max = 1e3) double b,
            @ForAll @IntRange(min = -300, max = 300) int power) {
        Range range = Range.around(DoubleStream.of(a, b).map(x -> x * Math.pow(10, power)));
        Axis axis = Axis.numeric(range, 8, false);
        assertTrue(axis.ticks().size() >= 3 && axis.ticks().size() <= 9, axis.toString());
        assertEquals(axis.ticks().size(), Set.copyOf(axis.labels()).size());
        assertTrue(axis.ticks().stream().allMatch(tick -> range.padded(1e-9).contains(tick.value())));
    }

    @Property(tries = 200, seed = "1")
    void everyValueLiesInItsBin(
            @ForAll @Size(min = 1, max = 30) List<@DoubleRange(min = -50, max = 50) Double> values) {
        Bins bins = Bins.covering(values.stream().mapToDouble(x -> x).toArray(), OptionalInt.empty());
        values.forEach(x -> assertEquals(x, bins.middle(bins.index(x)), bins.width() * 0.500001));
    }

    @Test
    void longLabelsKeepBothEndsAndStayDistinct() {
        assertEquals(
                List.of("abcd…j", "abcd…j (2)", "a b"),
                Labels.distinct(6, List.of("abcdefghij", "abcdEFGHij", "a\nb")));
        assertEquals(List.of("one two", "three", "four…ix"), Labels.wrapped("one two three\nfour five six", 7));
    }
}
