package hrn.report;

import hrn.base.Numbers;
import hrn.base.Problem;
import hrn.base.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A grid of numbers with its first row on top, as a heat map or a Hinton diagram.
 *
 * @param rowNames one for each row, or none to number them; `columnNames` likewise
 */
public record MatrixChart(
        List<double[]> rows, List<String> rowNames, List<String> columnNames, boolean hinton, Look look)
        implements Picture {
    /** From the most negative to the most positive. */
    private static final String SHADES = "=-.+#";

    /** Past this many cells, a heat map is an image instead of a square for each cell. */
    private static final int MOST_SQUARES = 10_000;

    private static final int MOST_CELLS = 1_100_000;
    private static final int NAME_ROOM = 19;
    private static final int MOST_NAMES = 200;

    private record Cell(int row, int column, double share) {}

    public MatrixChart {
        long cells = (long) rows.size() * rows.get(0).length;
        int most = hinton ? MOST_SQUARES : MOST_CELLS;
        if (cells > most) {
            throw new Problem(
                    (hinton ? "a Hinton diagram" : "a heat map") + " can show " + Words.count(most, "number")
                            + ", but there are " + Words.grouped((double) cells),
                    hinton ? "a heat map can show more: leave out `kind`" : "plot some of the rows at a time");
        }
    }

    @Override
    public String svg() {
        int columns = rows.get(0).length;
        double cell = Math.min(hinton ? 64 : 40, 480.0 / Math.max(columns, hinton ? rows.size() : 0));
        double width = side(columns, columnNames, hinton ? cell : Math.max(cell, 200.0 / columns));
        double height = side(
                rows.size(),
                rowNames,
                hinton ? cell : Math.min(Math.max(cell, 160.0 / rows.size()), 480.0 / rows.size()));
        if (hinton) {
            cell = Math.max(width / columns, height / rows.size());
            cell = Math.min(cell, (double) MOST_NAMES * NAME_ROOM / Math.max(columns, rows.size()));
            width = cell * columns;
            height = cell * rows.size();
        }
        double extraWidth = (hinton ? 70 : 160)
                + 14 * Typeface.widest(rowNames.stream().map(Labels::brief).toList());
        List<String> headings = columnNames.stream().map(Labels::brief).toList();
        double turned = PlotSpec.turnedHeight(headings, width);
        double extraHeight = 75
                + turned
                + (look.title().isBlank() ? 0 : 25)
                + (look.caption().isBlank() ? 0 : 25);
        Axis across = axis(columns, columnNames, look.width().orElse((int) (width + extraWidth)) - extraWidth, 56);
        Axis down = axis(rows.size(), rowNames, look.height().orElse((int) (height + extraHeight)) - extraHeight, 26);
        var spec = new PlotSpec(look, across, down.reversed());
        spec.theme("axis_line", "blank");
        spec.fitNames(headings, look.width().isPresent() ? look.width().getAsInt() - extraWidth : width);
        if (hinton) {
            squares(spec);
        } else {
            colors(spec);
        }
        return spec.svg(Math.max(hinton ? 480 : 360, width + extraWidth), height + extraHeight);
    }

    /** The size of the number that is farthest from 0, which sets the scale on both sides of 0. */
    public static double largest(List<double[]> rows) {
        return rows.stream()
                .flatMapToDouble(Arrays::stream)
                .map(Math::abs)
                .max()
                .orElse(0);
    }

    @Override
    public String sketch(int columns, int height) {
        List<String> names = IntStream.range(0, rows.size())
                .mapToObj(
                        row -> rowNames.isEmpty() ? Integer.toString(row + 1) : Labels.shortened(rowNames.get(row), 16))
                .toList();
        int left = Grid.longest(names) + 2;
        int count = rows.get(0).length;
        int cellWidth = Math.min(4, (columns - left) / count);
        if (cellWidth < 1 || rows.size() > height) {
            return "";
        }
        var grid = new Grid(left + count * cellWidth, rows.size() + 2);
        for (int row = 0; row < rows.size(); row++) {
            grid.write(left - 2 - Grid.length(names.get(row)), row, names.get(row) + " |");
        }
        for (Cell cell : cells()) {
            char shade = SHADES.charAt((int) Math.min(SHADES.length() - 1, (cell.share + 1) / 2 * SHADES.length()));
            int start = left + cell.column * cellWidth;
            grid.fill(start, cell.row, start + Math.max(0, cellWidth - 2), cell.row, shade);
        }
        Axis across = axis(count, columnNames, count * cellWidth * NAME_ROOM, 4 * NAME_ROOM);
        // Each mark goes under the start of its cell.
        grid.rule(new Axis(new Range(0, Math.max(0.5, count - 1.0 / cellWidth)), across.ticks()), left, rows.size());
        List<String> lines = new ArrayList<>(grid.lines());
        String end = Numbers.show(scale(), 3);
        lines.add("from -" + end + " to " + end + ":  " + String.join(" ", SHADES.split("")));
        return Grid.page(look.title(), lines, columns, height);
    }

    private void colors(PlotSpec spec) {
        List<Cell> cells = cells();
        PlotSpec.Layer<Cell> layer = spec.layer(cells.size() > MOST_SQUARES ? "raster" : "tile", cells)
                .with("x", cell -> spec.x(cell.column))
                .with("y", cell -> spec.y(-cell.row))
                .with("fill", cell -> (cell.share + 1) / 2);
        if (cells.size() <= MOST_SQUARES) {
            // An outline in the cell's own colour hides the seams that viewers leave between cells.
            layer.with("color", cell -> (cell.share + 1) / 2).set("size", 0.3);
            spec.scale(
                    "color",
                    "scale_mapper_kind",
                    "color_gradientn",
                    "colors",
                    Palette.DIVERGING,
                    "limits",
                    List.of(0.0, 1.0),
                    "guide",
                    "none");
        }
        spec.gradient("fill", Palette.DIVERGING, Axis.numeric(new Range(-scale(), scale()), 6, false));
    }

    private void squares(PlotSpec spec) {
        spec.squareUnits();
        spec.theme("panel_background", PlotSpec.map("fill", "#909090", "size", 0.0, "blank", false));
        for (int sign : new int[] {1, -1}) {
            ToDoubleFunction<Cell> reach = cell -> 0.46 * Math.sqrt(Math.max(0, sign * cell.share));
            spec.layer("rect", cells(), "fill", sign > 0 ? "white" : "black", "size", 0.0)
                    .with("xmin", cell -> spec.x(cell.column - reach.applyAsDouble(cell)))
                    .with("xmax", cell -> spec.x(cell.column + reach.applyAsDouble(cell)))
                    .with("ymin", cell -> spec.y(-cell.row - reach.applyAsDouble(cell)))
                    .with("ymax", cell -> spec.y(-cell.row + reach.applyAsDouble(cell)));
        }
    }

    private double scale() {
        double largest = largest(rows);
        return largest < 1e-300 ? 1 : largest;
    }

    private List<Cell> cells() {
        double scale = scale();
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).length; column++) {
                cells.add(new Cell(row, column, rows.get(row)[column] / scale));
            }
        }
        return cells;
    }

    /** In pixels, with room for every name if there are not too many. */
    private static double side(int count, List<String> names, double cell) {
        return Math.max(count * cell, Math.min(names.size(), MOST_NAMES) * NAME_ROOM);
    }

    private static Axis axis(int count, List<String> names, double length, int numberRoom) {
        if (!names.isEmpty()) {
            return Axis.named(names, (int) Math.ceil(count * (NAME_ROOM - 1) / Math.max(NAME_ROOM, length)));
        }
        Axis fromOne = Axis.numeric(new Range(0.5, count + 0.5), (int) (length / numberRoom), true);
        return new Axis(
                new Range(-0.5, count - 0.5),
                fromOne.ticks().stream()
                        .map(tick -> new Axis.Tick(tick.value() - 1, tick.label()))
                        .toList());
    }
}
