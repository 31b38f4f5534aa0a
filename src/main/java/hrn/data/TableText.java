package hrn.data;

import hrn.base.Numbers;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A table as aligned text. */
public final class TableText {
    static final String GAP = "  ";

    private static final int DIGITS = 4;
    private static final int MOST_DECIMALS = 6;

    private TableText() {}

    public static String whole(Table table) {
        if (table.names().isEmpty()) {
            return "(an empty table)";
        }
        String text = sideBySide(table.names().stream()
                .map(name -> padded(name, cells(table.column(name)), alignsRight(table.column(name))))
                .toList());
        return table.rowCount() == 0 ? text + "\n(no rows)" : text;
    }

    /** A column's heading and cells, all of one width. */
    static List<String> padded(String name, List<String> cells, boolean right) {
        List<String> lines = Stream.concat(Stream.of(name), cells.stream()).toList();
        int width = lines.stream().mapToInt(TableText::width).max().orElseThrow();
        return lines.stream()
                .map(line -> right ? " ".repeat(width - width(line)) + line : line + " ".repeat(width - width(line)))
                .toList();
    }

    static String sideBySide(List<List<String>> columns) {
        return IntStream.range(0, columns.get(0).size())
                .mapToObj(row -> columns.stream()
                        .map(column -> column.get(row))
                        .collect(Collectors.joining(GAP))
                        .stripTrailing())
                .collect(Collectors.joining("\n"));
    }

    public static boolean alignsRight(ListValue column) {
        return column.asList().stream().allMatch(cell -> cell instanceof Num || cell == None.NONE);
    }

    /** The numbers of a column share their decimal places: enough for four digits of the largest. */
    public static List<String> cells(ListValue column) {
        double largest = 0;
        for (Value cell : column) {
            largest = cell instanceof Num number ? Math.max(largest, Math.abs(number.value())) : largest;
        }
        int allowed = largest == 0 ? 0 : Math.max(1, DIGITS - 1 - (int) Math.floor(StrictMath.log10(largest)));
        int decimals = 0;
        for (Value cell : column) {
            if (cell instanceof Num number && decimals < allowed && !Numbers.isWhole(number.value())) {
                decimals = Math.max(
                        decimals,
                        rounded(number.value(), allowed).stripTrailingZeros().scale());
            }
        }
        int places = allowed > MOST_DECIMALS || largest >= 1e15 ? -1 : decimals;
        return column.asList().stream().map(cell -> cell(cell, places)).toList();
    }

    private static String cell(Value cell, int places) {
        if (cell instanceof Num number) {
            BigDecimal fixed = rounded(number.value(), places);
            // A small number, such as a p value, must not pass for zero.
            boolean lost = places < 0 || (fixed.signum() == 0 && number.value() != 0);
            return lost ? Numbers.show(number.value(), DIGITS - 1) : fixed.toPlainString();
        }
        if (cell instanceof ListValue list && list.isNumeric()) {
            return Arrays.stream(list.numbers())
                    .mapToObj(x -> Numbers.show(x, DIGITS - 1))
                    .collect(Collectors.joining(", ", "[", "]"));
        }
        return (cell instanceof Text ? cell.show() : cell.quoted()).replace("\n", "\\n");
    }

    private static BigDecimal rounded(double number, int places) {
        return new BigDecimal(number).setScale(places, RoundingMode.HALF_EVEN);
    }

    static int width(String text) {
        return text.codePointCount(0, text.length());
    }
}
