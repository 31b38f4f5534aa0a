package hrn.syntax;

import static hrn.syntax.generated.HrnParser.*;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lays cells out in lines and columns, keeping the alignment that the author made. */
final class Page {
    private static final int TAB_STOP = 4;

    /** A cell, where it stood before the pass now being made, and where that pass puts it. */
    private static final class Placed {
        final Cell cell;
        final int width;
        int was;
        int column;

        Placed(Cell cell, int column) {
            String text = cell.lexeme().text();
            this.cell = cell;
            this.width = text.codePointCount(0, text.length());
            this.column = column;
        }

        int endWas() {
            return was + width;
        }
    }

    private record Line(List<Placed> cells, boolean followsBlank) {
        Placed first() {
            return cells.get(0);
        }

        Placed last() {
            return cells.get(cells.size() - 1);
        }

        /** The last cell that started at or before a column, or else the first. */
        Placed at(int column) {
            int low = 0;
            int high = cells.size() - 1;
            while (low < high) {
                int middle = (low + high + 1) >>> 1;
                if (cells.get(middle).was <= column) {
                    low = middle;
                } else {
                    high = middle - 1;
                }
            }
            return cells.get(low);
        }
    }

    private record GroupColumn(int group, int column) {}

    private final List<Line> lines = new ArrayList<>();
    private final List<Line> code = new ArrayList<>();
    private final Map<Integer, Line> linesByOffset = new HashMap<>();

    Page(List<Cell> cells) {
        int lineNumber = 0;
        int offset = 0;
        int column = 0;
        for (Cell cell : cells) {
            Span span = cell.lexeme().span();
            if (span.line() > lineNumber) {
                var line = new Line(new ArrayList<>(), lineNumber > 0 && span.line() > lineNumber + 1);
                lines.add(line);
                if (!cell.isComment()) {
                    code.add(line);
                }
                lineNumber = span.line();
                offset = span.source().lineStart(lineNumber);
                column = 0;
            }
            for (; offset < span.start(); offset++) {
                column += span.source().text().charAt(offset) == '\t' ? TAB_STOP - column % TAB_STOP : 1;
            }
            var placed = new Placed(cell, column);
            Line line = lines.get(lines.size() - 1);
            line.cells().add(placed);
            linesByOffset.put(span.start(), line);
            column += placed.width;
            offset = span.end();
        }
    }

    /**
     * Tidying one line can undo its alignment with the next, so this goes on until nothing moves, and formatting again
     * finds nothing to do. It ends because padding is only ever removed.
     */
    void arrange() {
        List<Placed> all = lines.stream().flatMap(line -> line.cells().stream()).toList();
        do {
            all.forEach(placed -> placed.was = placed.column);
            Map<GroupColumn, Integer> moves = new HashMap<>();
            for (int index = 0; index < code.size(); index++) {
                arrangeCode(index, moves);
            }
            arrangeComments();
        } while (all.stream().anyMatch(placed -> placed.column != placed.was));
    }

    String text() {
        var text = new StringBuilder();
        for (Line line : lines) {
            text.append(line.followsBlank() ? "\n" : "");
            int column = 0;
            for (Placed placed : line.cells()) {
                text.append(" ".repeat(placed.column - column))
                        .append(placed.cell.lexeme().text());
                column = placed.column + placed.width;
            }
            text.append('\n');
        }
        return text.toString();
    }

    /** The moves say where each group's columns have gone, so that a wrapped line can follow what it stood under. */
    private void arrangeCode(int index, Map<GroupColumn, Integer> moves) {
        Placed before = null;
        for (Placed placed : code.get(index).cells()) {
            Cell cell = placed.cell;
            var old = new GroupColumn(cell.group(), placed.was);
            if (before == null) {
                int margin = marginAt(cell.anchor());
                int under = moves.getOrDefault(old, 0);
                placed.column = under > margin ? under : margin + cell.indent();
            } else {
                int usual = cell.spaced() ? 1 : 0;
                int gap = placed.was - before.endWas();
                boolean keepsGap = gap > usual && (cell.isComment() || isAligned(placed, before, index));
                placed.column = before.column + before.width + (keepsGap ? gap : usual);
            }
            if (cell.group() != Cell.NOWHERE) {
                moves.put(old, placed.column);
            }
            before = placed;
        }
    }

    private int marginAt(int anchor) {
        Line line = linesByOffset.get(anchor);
        return line == null ? 0 : line.first().column;
    }

    private boolean isAligned(Placed placed, Placed before, int index) {
        boolean startsRow =
                before.cell.lexeme().is(LBRACKET) && placed.cell.lexeme().is(NUMBER);
        return (placed.cell.spaced() || startsRow)
                && ((index > 0 && linesUp(placed, code.get(index - 1)))
                        || (index + 1 < code.size() && linesUp(placed, code.get(index + 1))));
    }

    /** Like things line up at their start, and numbers at either end. */
    private static boolean linesUp(Placed placed, Line neighbour) {
        Lexeme own = placed.cell.lexeme();
        Placed atStart = neighbour.at(placed.was);
        Lexeme other = atStart.cell.lexeme();
        if (atStart.was == placed.was && (own.is(other.type()) || (own.startsValue() && other.startsValue()))) {
            return true;
        }
        Placed atEnd = neighbour.at(placed.endWas() - 1);
        return own.is(NUMBER) && atEnd.cell.lexeme().is(NUMBER) && atEnd.endWas() == placed.endWas();
    }

    /** A comment on its own line is indented with the code below it, unless it goes on from one that ends a line. */
    private void arrangeComments() {
        int margin = 0;
        for (int index = lines.size() - 1; index >= 0; index--) {
            Placed first = lines.get(index).first();
            if (first.cell.isComment()) {
                first.column = margin;
            } else {
                margin = first.column + (first.cell.lexeme().closes() ? Cell.STEP : 0);
            }
        }
        Placed trailing = null;
        for (Line line : lines) {
            Placed first = line.first();
            if (trailing != null && first.cell.isComment() && first.was == trailing.was && !line.followsBlank()) {
                first.column = trailing.column;
            } else {
                trailing = !first.cell.isComment() && line.last().cell.isComment() ? line.last() : null;
            }
        }
    }
}
