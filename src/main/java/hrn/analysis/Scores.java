package hrn.analysis;

import hrn.base.Problem;
import hrn.data.ListValue;
import hrn.data.None;
import hrn.data.Table;
import java.util.OptionalDouble;

/** How well a network did, from the table that `evaluate` gives. Each reads one column, as training calls them often. */
public final class Scores {
    private Scores() {}

    public static OptionalDouble accuracy(Table results) {
        return mean(
                results,
                "correct",
                "a row has no `correct` when it has no target, or when its target is neither on nor off");
    }

    public static OptionalDouble rms(Table results) {
        OptionalDouble mean = mean(results, "error", "a row has no `error` when it has no target");
        if (mean.orElse(0) < 0) {
            throw new Problem("the column `error` must hold squared errors, but its mean is negative");
        }
        return mean.isPresent() ? OptionalDouble.of(Math.sqrt(mean.getAsDouble())) : mean;
    }

    private static OptionalDouble mean(Table results, String column, String whyMissing) {
        ListValue cells = results.column(column);
        if (cells.isNumeric()) {
            return new Sample(cells.numbers()).mean();
        }
        double[] values = new double[cells.size()];
        for (int row = 0; row < values.length; row++) {
            OptionalDouble value = Sample.number(cells.get(row));
            if (value.isEmpty()) {
                throw new Problem(
                        "`" + column + "` is " + cells.get(row).describe() + " in row " + (row + 1),
                        cells.get(row) == None.NONE
                                ? whyMissing + "; to leave such rows out, write `t[t." + column + " != none]`"
                                : "it must be a number, `true` or `false`");
            }
            values[row] = value.getAsDouble();
        }
        return new Sample(values).mean();
    }
}
