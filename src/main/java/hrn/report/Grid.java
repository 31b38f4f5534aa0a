package hrn.report;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A rectangle of characters for a sketch. Row 0 is at the top, and whatever falls outside is dropped. */
final class Grid {
    private final int[][] cells;

    Grid(int columns, int rows) {
        cells = new int[rows][columns];
        Arrays.stream(cells).forEach(row -> Arrays.fill(row, ' '));
    }

    void put(int column, int row, int letter) {
        if (row >= 0 && row < cells.length && column >= 0 && column < cells[row].length) {
            cells[row][column] = letter;
        }
    }

    void write(int column, int row, String text) {
        int[] letters = text.codePoints().toArray();
        for (int i = 0; i < letters.length; i++) {
            put(column + i, row, letters[i]);
        }
    }

    /** Fills the rectangle between two corners. */
    void fill(int column, int row, int otherColumn, int otherRow, int letter) {
        for (int y = Math.min(row, otherRow); y <= Math.max(row, otherRow); y++) {
            for (int x = Math.min(column, otherColumn); x <= Math.max(column, otherColumn); x++) {
                put(x, y, letter);
            }
        }
    }

    /** Draws an axis along a row, from a column to the right edge, with as many of its labels below as have room. */
    void rule(Axis axis, int left, int row) {
        int width = cells[row].length - left;
        fill(left, row, left + width, row, '-');
        int free = 0;
        int longest = Math.max(12, width / Math.max(1, axis.ticks().size()) - 1);
        for (Axis.Tick tick : axis.ticks()) {
            int column = left + cell(axis.range().fraction(tick.value()), width);
            String label = Labels.shortened(tick.label(), longest);
            int start = Math.max(0, Math.min(column - length(label) / 2, left + width - length(label)));
            if (start >= free) {
                put(column, row, '+');
                write(start, row + 1, label);
                free = start + length(label) + 1;
            }
        }
    }

    List<String> lines() {
        return Arrays.stream(cells)
                .map(row -> new String(row, 0, row.length).stripTrailing())
                .toList();
    }

    /** Which of so many cells a fraction of the way along falls in. Past either end it is -1 or `count`. */
    static int cell(double fraction, int count) {
        return (int) Math.max(-1, Math.min(count, Math.rint(fraction * (count - 1))));
    }

    static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    static int longest(List<String> texts) {
        return texts.stream().mapToInt(Grid::length).max().orElse(0);
    }

    /** The lines, each cut to fit, under the title. Empty text if there are then too many. */
    static String page(String title, List<String> lines, int columns, int rows) {
        List<String> page = Stream.concat(Stream.of(title).filter(text -> !text.isBlank()), lines.stream())
                .map(line -> Labels.shortened(line, columns))
                .toList();
        return page.size() > rows ? "" : String.join("\n", page);
    }
}
