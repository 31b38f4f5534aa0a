package hrn.analysis;

import hrn.base.Problem;
import hrn.base.Words;
import hrn.data.ListValue;
import hrn.data.None;
import hrn.data.RecordValue;
import hrn.data.Table;
import hrn.data.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;

/**
 * The independent values of a column in each group: one for each subject where the table has subjects, and otherwise
 * one for each row.
 *
 * @param leftOut how many rows had `none`
 */
record Observations(String column, List<String> by, List<Observations.Group> groups, int leftOut) {
    static final String SUBJECT = "subject";

    /** There is a subject for each value, or none at all if the table has no subjects. */
    record Group(RecordValue key, Sample sample, List<Value> subjects) {}

    static Observations of(Table table, String column, List<String> by) {
        double[] values = numbers(table.column(column), column);
        Groups groups = Groups.of(table, by);
        Optional<Subjects> subjects =
                table.has(SUBJECT) ? Optional.of(new Subjects(table.column(SUBJECT))) : Optional.empty();
        List<Group> found = new ArrayList<>();
        int kept = 0;
        for (int group = 0; group < groups.count(); group++) {
            int[] rows = withValues(groups.rows(group), values);
            kept += rows.length;
            RecordValue key = groups.key(group);
            found.add(
                    subjects.isPresent()
                            ? subjects.get().average(key, rows, values)
                            : new Group(key, sample(values, rows, 0, rows.length), List.of()));
        }
        return new Observations(column, groups.by(), found, values.length - kept);
    }

    Optional<String> warning() {
        return leftOut == 0
                ? Optional.empty()
                : Optional.of("left out " + Words.count(leftOut, "row") + " where `" + column + "` is `none`");
    }

    /** NaN, which no script can make, stands for `none`. */
    private static double[] numbers(ListValue cells, String column) {
        if (cells.isNumeric()) {
            return cells.numbers();
        }
        return cells.asList().stream()
                .mapToDouble(cell -> cell == None.NONE
                        ? Double.NaN
                        : Sample.number(cell)
                                .orElseThrow(() -> new Problem("the column `" + column
                                        + "` must hold numbers, but it has " + cell.describe())))
                .toArray();
    }

    private static int[] withValues(int[] rows, double[] values) {
        int kept = 0;
        for (int row : rows) {
            if (!Double.isNaN(values[row])) {
                rows[kept++] = row;
            }
        }
        return Arrays.copyOf(rows, kept);
    }

    private static Sample sample(double[] values, int[] rows, int from, int to) {
        double[] chosen = new double[to - from];
        for (int i = from; i < to; i++) {
            chosen[i - from] = values[rows[i]];
        }
        return new Sample(chosen);
    }

    private static final class Subjects {
        private final ListValue names;
        private final Levels levels;

        Subjects(ListValue names) {
            this.names = names;
            levels = new Levels(names);
        }

        Group average(RecordValue key, int[] rows, double[] values) {
            sort(rows);
            List<Value> subjects = new ArrayList<>();
            DoubleStream.Builder means = DoubleStream.builder();
            int end;
            for (int start = 0; start < rows.length; start = end) {
                end = start + 1;
                while (end < rows.length && levels.of(rows[end]) == levels.of(rows[start])) {
                    end++;
                }
                Value subject = Cells.plain(names.get(rows[start]));
                if (subject == None.NONE) {
                    throw new Problem(
                            "`subject` is `none` in row " + (rows[start] + 1)
                                    + ", so it cannot be averaged within a subject",
                            "to leave such rows out, write `t[t.subject != none]`");
                }
                subjects.add(subject);
                means.add(sample(values, rows, start, end).mean().orElseThrow());
            }
            return new Group(key, new Sample(means.build().toArray()), subjects);
        }

        /** By subject and then by row, with both packed in a long so that nothing is boxed. */
        private void sort(int[] rows) {
            long[] packed = new long[rows.length];
            for (int i = 0; i < rows.length; i++) {
                packed[i] = ((long) levels.of(rows[i]) << Integer.SIZE) | rows[i];
            }
            Arrays.sort(packed);
            for (int i = 0; i < rows.length; i++) {
                rows[i] = (int) packed[i];
            }
        }
    }
}
