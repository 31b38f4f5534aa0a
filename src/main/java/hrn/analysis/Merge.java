package hrn.analysis;

import hrn.base.Limits;
import hrn.base.Problem;
import hrn.data.ListValue;
import hrn.data.None;
import hrn.data.Table;
import hrn.data.Text;
import hrn.data.Value;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Pairs the rows of two tables that agree in some columns. */
public final class Merge {
    private static final int NO_ROW = -1;

    private final Table x;
    private final Table y;
    private final List<String> by;

    /** For each row of x, the rows of y that match it. */
    private final int[][] partners;

    public Merge(Table x, Table y, List<String> by) {
        this.x = x;
        this.y = y;
        this.by = by;
        Map<String, ListValue> keys = new LinkedHashMap<>();
        for (String name : by) {
            requireComparable(name);
            keys.put(name, ListValue.join(ListValue.of(x.column(name), y.column(name))));
        }
        Groups groups = Groups.of(Table.of(keys), by);
        int[][] ofGroup = new int[groups.count()][];
        Arrays.setAll(
                ofGroup,
                group -> Arrays.stream(groups.rows(group))
                        .map(row -> row - x.rowCount())
                        .filter(row -> row >= 0)
                        .toArray());
        partners = new int[x.rowCount()][];
        Arrays.setAll(partners, row -> ofGroup[groups.groupOf(row)]);
    }

    /** Subject 7 and subject "7" would never match, and nothing would say why. */
    private void requireComparable(String name) {
        List<String> left = kinds(x.column(name));
        List<String> right = kinds(y.column(name));
        if (!left.isEmpty() && !right.isEmpty() && Collections.disjoint(left, right)) {
            throw new Problem(
                    "`" + name + "` holds " + left.get(0) + " in the first table but " + right.get(0)
                            + " in the second",
                    "`read_csv` reads a column as text when given text = " + new Text(name).quoted());
        }
    }

    private static List<String> kinds(ListValue column) {
        return column.asList().stream()
                .filter(cell -> cell != None.NONE)
                .map(cell -> Cells.plain(cell).kind())
                .distinct()
                .toList();
    }

    public long unmatchedInX() {
        return Arrays.stream(partners).filter(rows -> rows.length == 0).count();
    }

    /** Rows come in the order of x. The flags keep the rows of each table that have no match. */
    public Table table(boolean allX, boolean allY) {
        Limits.elements(Arrays.stream(partners).mapToDouble(rows -> rows.length).sum(), "this table");
        IntStream.Builder left = IntStream.builder();
        IntStream.Builder right = IntStream.builder();
        var matched = new BitSet();
        for (int row = 0; row < partners.length; row++) {
            for (int partner : partners[row]) {
                left.add(row);
                right.add(partner);
                matched.set(partner);
            }
            if (allX && partners[row].length == 0) {
                left.add(row);
                right.add(NO_ROW);
            }
        }
        for (int row = matched.nextClearBit(0); allY && row < y.rowCount(); row = matched.nextClearBit(row + 1)) {
            left.add(NO_ROW);
            right.add(row);
        }
        return paired(left.build().toArray(), right.build().toArray());
    }

    private Table paired(int[] left, int[] right) {
        Map<String, ListValue> columns = new LinkedHashMap<>();
        for (String name : x.names()) {
            ListValue own = x.column(name);
            columns.put(
                    by.contains(name) ? name : apart(name, y, "_x"),
                    ListValue.generate(
                            left.length,
                            i -> left[i] == NO_ROW && by.contains(name)
                                    ? y.column(name).get(right[i])
                                    : cell(own, left[i])));
        }
        for (String name : y.names()) {
            if (!by.contains(name)) {
                ListValue own = y.column(name);
                columns.put(apart(name, x, "_y"), ListValue.generate(right.length, i -> cell(own, right[i])));
            }
        }
        return Table.of(columns);
    }

    private String apart(String name, Table other, String suffix) {
        if (other.has(name) && (x.has(name + suffix) || y.has(name + suffix))) {
            throw new Problem(
                    "both tables have `" + name + "`, and `" + name + suffix + "` is taken too", "use `rename` first");
        }
        return other.has(name) ? name + suffix : name;
    }

    private static Value cell(ListValue column, int row) {
        return row == NO_ROW ? None.NONE : column.get(row);
    }
}
