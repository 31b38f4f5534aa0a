package hrn.data;

import hrn.base.Numbers;
import hrn.base.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A table shortened to a width and height. Columns that do not fit go in a block below, as in R. */
public final class FittedTable {
    private static final int PAGE_WIDTH = 100;
    private static final int MOST_AS_NUMBERS = 4;
    private static final int MOST_AS_BARS = 50;
    private static final int WIDEST_CELL = 50;
    private static final int ROWS_OF_A_LONG_TABLE = 10;
    private static final String BARS = "▁▂▃▄▅▆▇█";

    private final Table table;
    private final int columns;
    private final Map<String, String> scales = new HashMap<>();

    private FittedTable(Table table, int columns) {
        this.table = table;
        this.columns = columns;
    }

    /** Every row and column. */
    static String page(Table table) {
        return of(table, PAGE_WIDTH, Integer.MAX_VALUE);
    }

    public static String of(Table table, int columns, int rows) {
        if (table.names().isEmpty() || table.rowCount() == 0) {
            return table.names().isEmpty()
                    ? TableText.whole(table)
                    : Words.wrapped("(no rows, under " + String.join(", ", table.names()) + ")", "", " ", columns);
        }
        int shown =
                table.rowCount() <= Math.max(ROWS_OF_A_LONG_TABLE, rows - 3) ? table.rowCount() : ROWS_OF_A_LONG_TABLE;
        Table head = table.select(IntStream.range(0, shown).toArray());
        // A short table may scroll a little, since its last columns matter as much as its first.
        long mostBlocks = Math.max(1, 2L * rows / (shown + 2));
        return new FittedTable(head, columns).text(mostBlocks, table.rowCount() - shown);
    }

    private String text(long mostBlocks, int rowsLeftOut) {
        List<String> names = table.names();
        List<String> first = column(names.get(0));
        List<String> blocks = new ArrayList<>();
        int next = 1;
        do {
            // The first column comes again in each block, so that rows can be matched up.
            List<List<String>> block = new ArrayList<>(List.of(first));
            int width = TableText.width(first.get(0));
            for (; next < names.size(); next++) {
                List<String> column = column(names.get(next));
                width += TableText.GAP.length() + TableText.width(column.get(0));
                if (width > columns && block.size() > 1) {
                    break;
                }
                block.add(column);
            }
            blocks.add(TableText.sideBySide(block));
        } while (next < names.size() && blocks.size() < mostBlocks);
        return String.join("\n\n", blocks)
                        .lines()
                        .map(line -> Words.clipped(line, columns))
                        .collect(Collectors.joining("\n"))
                + notes(names.subList(0, next), names.subList(next, names.size()), rowsLeftOut);
    }

    private String notes(List<String> shown, List<String> hidden, int rowsLeftOut) {
        List<String> notes = new ArrayList<>();
        List<String> barred = shown.stream()
                .filter(scales::containsKey)
                .map(name -> name + " " + scales.get(name))
                .toList();
        if (!barred.isEmpty()) {
            notes.add("a bar for each unit, from ▁ to █: " + String.join(", ", barred));
        }
        List<String> missing = new ArrayList<>();
        if (rowsLeftOut > 0) {
            missing.add(Words.count(rowsLeftOut, "more row"));
        }
        if (!hidden.isEmpty()) {
            missing.add(Words.count(hidden.size(), "more column") + " (" + Words.listing(hidden, "and") + ")");
        }
        if (!missing.isEmpty()) {
            notes.add("... " + String.join(" and ", missing) + "; print(...) shows all");
        }
        return notes.stream()
                .map(note -> "\n" + Words.wrapped(note, "", "  ", columns))
                .collect(Collectors.joining());
    }

    private List<String> column(String name) {
        ListValue values = table.column(name);
        List<double[]> vectors =
                values.asList().stream().map(FittedTable::units).toList();
        List<String> cells;
        if (vectors.stream().allMatch(units -> units.length > 0 && units.length == vectors.get(0).length)) {
            cells = activity(name, vectors);
        } else {
            cells = TableText.cells(values).stream()
                    .map(cell -> Words.clipped(cell, WIDEST_CELL))
                    .toList();
        }
        return TableText.padded(name, cells, TableText.alignsRight(values));
    }

    /** The numbers of a vector or matrix, and nothing for any other value. */
    private static double[] units(Value cell) {
        if (!(cell instanceof ListValue list)) {
            return new double[0];
        } else if (list.isNumeric()) {
            return list.numbers();
        }
        boolean isMatrix =
                list.asList().stream().allMatch(row -> row instanceof ListValue numbers && numbers.isNumeric());
        return list.asList().stream()
                .filter(row -> isMatrix)
                .flatMapToDouble(row -> Arrays.stream(units(row)))
                .toArray();
    }

    private List<String> activity(String name, List<double[]> vectors) {
        int size = vectors.get(0).length;
        if (size <= MOST_AS_NUMBERS) {
            return numbers(vectors);
        } else if (size > MOST_AS_BARS) {
            return vectors.stream()
                    .map(units -> Words.count(size, "unit") + ", rms "
                            + Numbers.show(
                                    Math.sqrt(
                                            Arrays.stream(units).map(x -> x * x).sum() / size),
                                    2))
                    .toList();
        }
        DoubleSummaryStatistics range =
                vectors.stream().flatMapToDouble(Arrays::stream).summaryStatistics();
        scales.put(name, Numbers.show(range.getMin(), 2) + " to " + Numbers.show(range.getMax(), 2));
        double span = range.getMax() - range.getMin();
        return vectors.stream()
                .map(units -> Arrays.stream(units)
                        .mapToInt(x ->
                                span == 0 ? 0 : (int) Math.round((x - range.getMin()) / span * (BARS.length() - 1)))
                        .mapToObj(level -> BARS.substring(level, level + 1))
                        .collect(Collectors.joining()))
                .toList();
    }

    /** Lined up unit by unit, to two decimals unless they are all whole or all small. */
    private static List<String> numbers(List<double[]> vectors) {
        double[] all = vectors.stream().flatMapToDouble(Arrays::stream).toArray();
        boolean fixed = !Arrays.stream(all).allMatch(Numbers::isWhole)
                && Arrays.stream(all).anyMatch(x -> Math.abs(x) >= 0.05);
        DoubleFunction<String> show = x -> fixed ? String.format(Locale.ROOT, "%.2f", x) : Numbers.show(x, 2);
        int width =
                Arrays.stream(all).mapToObj(show).mapToInt(String::length).max().orElseThrow();
        return vectors.stream()
                .map(units -> Arrays.stream(units)
                        .mapToObj(show)
                        .map(number -> " ".repeat(width - number.length()) + number)
                        .collect(Collectors.joining(", ", "[", "]")))
                .toList();
    }
}
