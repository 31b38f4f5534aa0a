package hrn.analysis;

import hrn.base.Problem;
import hrn.data.ListValue;
import hrn.data.RecordValue;
import hrn.data.Table;
import hrn.data.TableBuilder;
import hrn.data.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rows of a table, divided by the values in some of its columns. Groups are ordered by each column in turn: numbers
 * ascending, `false` before `true`, text as it first appears, `none` last. Groups and rows count from 0.
 */
public final class Groups {
    private final Table table;
    private final List<String> by;
    private final int[] groupOf;
    private final int count;

    // Group g has the rows sorted[starts[g]] up to sorted[starts[g + 1]].
    private final int[] starts;
    private final int[] sorted;

    private Groups(Table table, List<String> by, int[] groupOf, int count) {
        this.table = table;
        this.by = by;
        this.groupOf = groupOf;
        this.count = count;
        starts = new int[count + 1];
        for (int group : groupOf) {
            starts[group + 1]++;
        }
        for (int group = 0; group < count; group++) {
            starts[group + 1] += starts[group];
        }
        sorted = new int[groupOf.length];
        int[] next = starts.clone();
        for (int row = 0; row < groupOf.length; row++) {
            sorted[next[groupOf[row]]++] = row;
        }
    }

    /** With no columns there is one group, even of no rows. A column named twice counts once. */
    public static Groups of(Table table, List<String> by) {
        List<String> names = by.stream().distinct().toList();
        int[] groupOf = new int[table.rowCount()];
        int count = 1;
        for (String name : names) {
            count = split(groupOf, count, new Levels(table.column(name)));
        }
        return new Groups(table, names, groupOf, count);
    }

    /** The first of each distinct value, in the list's order. */
    public static ListValue unique(ListValue values) {
        Groups groups = of(Table.of(Map.of("value", values)), List.of("value"));
        return values.select(
                IntStream.range(0, groups.count).map(groups::firstRow).sorted().toArray());
    }

    /** These groups divided further by one more column, and so still in the same order. */
    Groups dividedBy(String name) {
        int[] finer = groupOf.clone();
        int finerCount = split(finer, count, new Levels(table.column(name)));
        return new Groups(
                table, Stream.concat(by.stream(), Stream.of(name)).distinct().toList(), finer, finerCount);
    }

    /** Renumbers the rows by their group and then their level, and gives the new count of groups. */
    private static int split(int[] groupOf, int count, Levels levels) {
        long width = levels.count();
        if (count * width > Math.max(groupOf.length, 1 << 16)) {
            // Too many combinations for a slot each.
            long[] present = IntStream.range(0, groupOf.length)
                    .mapToLong(row -> groupOf[row] * width + levels.of(row))
                    .distinct()
                    .sorted()
                    .toArray();
            Arrays.setAll(groupOf, row -> Arrays.binarySearch(present, groupOf[row] * width + levels.of(row)));
            return present.length;
        }
        int[] slots = new int[count * levels.count()];
        for (int row = 0; row < groupOf.length; row++) {
            groupOf[row] = groupOf[row] * levels.count() + levels.of(row);
            slots[groupOf[row]] = 1;
        }
        int used = 0;
        for (int slot = 0; slot < slots.length; slot++) {
            used += slots[slot];
            slots[slot] = used - 1;
        }
        for (int row = 0; row < groupOf.length; row++) {
            groupOf[row] = slots[groupOf[row]];
        }
        return used;
    }

    public List<String> by() {
        return by;
    }

    public int count() {
        return count;
    }

    public int groupOf(int row) {
        return groupOf[row];
    }

    /** In the table's order. */
    public int[] rows(int group) {
        return Arrays.copyOfRange(sorted, starts[group], starts[group + 1]);
    }

    public int firstRow(int group) {
        return sorted[starts[group]];
    }

    /** The values that the group's rows share. */
    public RecordValue key(int group) {
        return new RecordValue(
                by,
                by.stream().map(name -> table.column(name).get(firstRow(group))).toArray(Value[]::new));
    }

    /** Begins a table with a row for each group: the grouping columns, then these. */
    static TableBuilder results(List<String> by, List<String> columns) {
        var results = new TableBuilder();
        for (String name : by) {
            if (columns.contains(name)) {
                throw new Problem(
                        "cannot group by `" + name + "`, because the result has a column of that name",
                        "give the factor another name");
            }
            results.declare(name);
        }
        columns.forEach(results::declare);
        return results;
    }
}
