package hrn.analysis;

import hrn.data.Bool;
import hrn.data.ListValue;
import hrn.data.None;
import hrn.data.Num;
import hrn.data.Value;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The distinct values of a column, numbered in the order that groups take. */
final class Levels {
    private static final Comparator<Value> ORDER = Comparator.comparingInt(Levels::rank)
            .thenComparingDouble(cell -> cell instanceof Num number ? number.value() : 0);

    private final int[] codes;
    private final int count;

    Levels(ListValue column) {
        codes = new int[column.size()];
        Map<Value, Integer> seen = new LinkedHashMap<>();
        Value previous = null;
        for (int row = 0; row < codes.length; row++) {
            Value cell = Cells.plain(column.get(row));
            // Results come in runs of one value, which need no look-up.
            codes[row] = cell.equals(previous) ? codes[row - 1] : seen.computeIfAbsent(cell, unused -> seen.size());
            previous = cell;
        }
        List<Value> distinct = List.copyOf(seen.keySet());
        // The sort is stable, which leaves text in order of first appearance.
        List<Integer> sorted = IntStream.range(0, distinct.size())
                .boxed()
                .sorted(Comparator.comparing(distinct::get, ORDER))
                .toList();
        int[] levelOf = new int[distinct.size()];
        int levels = 0;
        Value first = null;
        for (int code : sorted) {
            if (first == null || !Cells.match(first, distinct.get(code))) {
                first = distinct.get(code);
                levels++;
            }
            levelOf[code] = levels - 1;
        }
        count = levels;
        for (int row = 0; row < codes.length; row++) {
            codes[row] = levelOf[codes[row]];
        }
    }

    int count() {
        return count;
    }

    int of(int row) {
        return codes[row];
    }

    private static int rank(Value cell) {
        if (cell instanceof Num) {
            return 0;
        }
        if (cell instanceof Bool) {
            return cell == Bool.FALSE ? 1 : 2;
        }
        return cell == None.NONE ? 4 : 3;
    }
}
