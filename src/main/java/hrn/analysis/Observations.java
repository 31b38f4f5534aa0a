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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The independent values of a column in each group: one for each subject where the table has subjects, and otherwise
 * one for each row.
 *
 * @param leftOut how many rows had `none`
 */
record Observations(String column, List<String> by, List<Observations.Group> groups, int leftOut) {
    static final String SUBJECT = "subject";

    /** There is a subject for each value, or none at all if the table has no subjects. */
    record Group(RecordValue key, Sample sample, List<Value> subjects) {
        /** Subjects come in the same order in every group, so two of these pair up. */
        Sample only(Set<Value> chosen) {
            return new Sample(IntStream.range(0, subjects.size())
                    .filter(i -> chosen.contains(subjects.get(i)))
                    .mapToDouble(i -> sample.values()[i])
                    .toArray());
        }
    }

    static Observations of(Table table, String column, List<String> by) {
        double[] values = numbers(table.column(column), column);
        Groups groups = Groups.of(table, by);
        int leftOut = 0;
        for (double value : values) {
            leftOut += Double.isNaN(value) ? 1 : 0;
        }
        List<Group> found = table.has(SUBJECT)
                ? bySubject(groups, table.column(SUBJECT), values)
                : IntStream.range(0, groups.count())
                        .mapToObj(group -> new Group(groups.key(group), sample(values, groups.rows(group)), List.of()))
                        .toList();
        return new Observations(column, groups.by(), found, leftOut);
    }

    private static List<Group> bySubject(Groups groups, ListValue names, double[] values) {
        Groups parts = groups.dividedBy(SUBJECT);
        List<Group> found = new ArrayList<>();
        int part = 0;
        for (int group = 0; group < groups.count(); group++) {
            List<Value> subjects = new ArrayList<>();
            DoubleStream.Builder means = DoubleStream.builder();
            for (; part < parts.count() && groups.groupOf(parts.firstRow(part)) == group; part++) {
                OptionalDouble mean = sample(values, parts.rows(part)).mean();
                if (mean.isPresent()) {
                    subjects.add(subject(names, parts.firstRow(part)));
                    means.add(mean.getAsDouble());
                }
            }
            found.add(new Group(groups.key(group), new Sample(means.build().toArray()), subjects));
        }
        return found;
    }

    private static Value subject(ListValue names, int row) {
        if (names.get(row) == None.NONE) {
            throw new Problem(
                    "`subject` is `none` in row " + (row + 1) + ", so it cannot be averaged within a subject",
                    "to leave such rows out, write `t[t.subject != none]`");
        }
        return Cells.plain(names.get(row));
    }

    Optional<String> warning() {
        return leftOut == 0
                ? Optional.empty()
                : Optional.of("left out " + Words.count(leftOut, "row") + " where `" + column + "` is `none`");
    }

    /** A test must not take `none` for a level of a factor. */
    void requireKnownGroups() {
        for (String factor : by) {
            if (groups.stream().anyMatch(group -> group.key().field(factor) == None.NONE)) {
                throw new Problem(
                        "`" + factor + "` is `none` in some rows, so they are in no group",
                        "to leave them out, write `t[t." + factor + " != none]`");
            }
        }
    }

    /** The remedy says what to do about a factor that really does vary within subjects. */
    void requireBetweenSubjects(String remedy) {
        Map<Value, RecordValue> keys = new HashMap<>();
        for (Group group : groups) {
            for (Value subject : group.subjects()) {
                RecordValue other = keys.put(subject, group.key());
                if (other != null) {
                    String factor = by.stream()
                            .filter(name ->
                                    !Cells.match(other.field(name), group.key().field(name)))
                            .findFirst()
                            .orElse(by.get(0));
                    throw new Problem(
                            "`" + factor + "` varies within subject " + subject.quoted()
                                    + ", so the groups are not independent",
                            remedy + "; or, if these are different subjects, give each its own name");
                }
            }
        }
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

    private static Sample sample(double[] values, int[] rows) {
        double[] present = new double[rows.length];
        int count = 0;
        for (int row : rows) {
            if (!Double.isNaN(values[row])) {
                present[count++] = values[row];
            }
        }
        return new Sample(count == rows.length ? present : Arrays.copyOf(present, count));
    }
}
