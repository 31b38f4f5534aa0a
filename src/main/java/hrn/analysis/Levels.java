package hrn.analysis;

import hrn.data.Bool;
import hrn.data.ListValue;
import hrn.data.None;
import hrn.data.Num;
import hrn.data.Text;
import hrn.data.Value;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The distinct values of a column, numbered in the order that groups take. */
final class Levels {
    private static final int CACHE_BITS = 10;
    private static final int SPREADER = 0x9E3779B9;
    private static final Comparator<Value> ORDER = Comparator.comparingInt(Levels::rank)
            .thenComparingDouble(cell -> cell instanceof Num number ? number.value() : 0);

    private final int[] codes;
    private final int count;

    Levels(ListValue column) {
        Map<Value, Integer> seen = new LinkedHashMap<>();
        codes = column.isNumeric() ? numberCodes(column.numbers(), seen) : cellCodes(column, seen);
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

    // A factor has few values, so a small cache saves boxing and looking up nearly every number.
    private static int[] numberCodes(double[] numbers, Map<Value, Integer> seen) {
        double[] cached = new double[1 << CACHE_BITS];
        int[] cachedCodes = new int[cached.length];
        Arrays.fill(cached, Double.NaN);
        int[] codes = new int[numbers.length];
        for (int row = 0; row < codes.length; row++) {
            int slot = (Double.hashCode(numbers[row]) * SPREADER) >>> (Integer.SIZE - CACHE_BITS);
            if (cached[slot] != numbers[row]) {
                cached[slot] = numbers[row];
                cachedCodes[slot] = code(new Num(numbers[row]), seen);
            }
            codes[row] = cachedCodes[slot];
        }
        return codes;
    }

    private static int[] cellCodes(ListValue column, Map<Value, Integer> seen) {
        Map<String, Integer> texts = new HashMap<>();
        int[] codes = new int[column.size()];
        for (int row = 0; row < codes.length; row++) {
            Value cell = column.get(row);
            // A string keeps its hash, which makes this the quicker look-up.
            Integer code = cell instanceof Text text ? texts.get(text.value()) : null;
            codes[row] = code != null ? code : code(Cells.plain(cell), seen);
            if (code == null && cell instanceof Text text) {
                texts.put(text.value(), codes[row]);
            }
        }
        return codes;
    }

    private static int code(Value cell, Map<Value, Integer> seen) {
        return seen.computeIfAbsent(cell, unused -> seen.size());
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
