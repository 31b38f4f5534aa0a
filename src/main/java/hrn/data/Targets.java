package hrn.data;

import java.util.Arrays;

/** Patterns from other simulators' files, in which NaN marks a unit with no target. */
final class Targets {
    private Targets() {}

    static boolean allMissing(double[] units) {
        return Arrays.stream(units).allMatch(Double::isNaN);
    }

    /** Takes over the array. */
    static ListValue list(double[] units) {
        return Arrays.stream(units).noneMatch(Double::isNaN)
                ? ListValue.ofNumbers(units)
                : ListValue.generate(units.length, i -> Double.isNaN(units[i]) ? None.NONE : new Num(units[i]));
    }

    /** Where a file does not say which steps are scored, those with a target are. */
    static Trial.Step step(Value input, Value expected, RecordValue notes) {
        return new Trial.Step(expected == None.NONE ? Trial.Phase.PRESENT : Trial.Phase.TEST, input, expected, notes);
    }
}
