package hrn.report;

import hrn.base.Words;
import hrn.report.XyChart.Mark;
import hrn.report.XyChart.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Draws an {@link XyChart} in characters, with its panels side by side and then one above another. */
final class XySketch {
    private static final String MARKERS = "ox*#@%&=svz$";
    private static final int NARROWEST_PANEL = 24;
    private static final int LOWEST_PANEL = 7;
    private static final int TALLEST_PANEL = 20;
    private static final double BAR_SHARE = 0.7;

    private final XyChart chart;
    private final Axis xAxis;
    private final Axis yAxis;
    private final Grid grid;
    private final int left;
    private final int width;
    private final int height;

    private XySketch(XyChart chart, int columns, int rows) {
        this.chart = chart;
        grid = new Grid(columns, rows);
        height = rows - 2;
        yAxis = chart.yAxis(height / 2);
        left = Math.min(columns / 2, Grid.longest(yAxis.labels())) + 2;
        width = columns - left;
        xAxis = chart.xAxis(width / 7);
    }

    static String draw(XyChart chart, int columns, int rows) {
        int panels = chart.panels().parts();
        int across = Math.min(panels, columns / NARROWEST_PANEL);
        if (across == 0) {
            return "";
        }
        int down = (panels + across - 1) / across;
        across = (panels + down - 1) / down;
        Look look = chart.look();
        List<String> legend = legend(chart, columns);
        List<String> headings = chart.panels().headings(columns / across - 2);
        long words = Stream.of(look.title(), look.xLabel(), look.yLabel())
                .filter(text -> !text.isBlank())
                .count();
        int panelRows = (rows - (int) words - legend.size()) / down - (headings.isEmpty() ? 0 : 1);
        if (panelRows < LOWEST_PANEL) {
            return "";
        }
        panelRows = Math.min(TALLEST_PANEL, panelRows) + (headings.isEmpty() ? 0 : 1);
        var page = new Grid(columns, panelRows * down);
        for (int panel = 0; panel < panels; panel++) {
            int column = panel % across * (columns / across);
            int row = panel / across * panelRows;
            var sketch = new XySketch(chart, columns / across - 1, panelRows - (headings.isEmpty() ? 0 : 1));
            if (!headings.isEmpty()) {
                page.write(column + 1, row++, headings.get(panel));
            }
            for (String line : sketch.panel(panel)) {
                page.write(column, row++, line);
            }
        }
        List<String> lines = new ArrayList<>(page.lines());
        if (!look.yLabel().isBlank()) {
            lines.add(0, look.yLabel());
        }
        if (!look.xLabel().isBlank()) {
            lines.add(" ".repeat(Math.max(0, columns - Grid.length(look.xLabel())) / 2) + look.xLabel());
        }
        lines.addAll(legend);
        return Grid.page(look.title(), lines, columns, rows);
    }

    private static List<String> legend(XyChart chart, int columns) {
        if (chart.groups().isEmpty()) {
            return List.of();
        }
        if (chart.groups().parts() > MARKERS.length()) {
            return List.of(Words.count(chart.groups().parts(), "group") + ", all drawn alike");
        }
        List<String> lines = new ArrayList<>();
        String line = chart.look().colorLabel().isBlank()
                ? ""
                : Labels.brief(chart.look().colorLabel()) + ":";
        List<String> labels = chart.groups().labels();
        for (int group = 0; group < labels.size(); group++) {
            String entry = "  " + MARKERS.charAt(group) + " " + labels.get(group);
            if (!line.isEmpty() && Grid.length(line + entry) > columns) {
                lines.add(line);
                line = "";
            }
            line += entry;
        }
        lines.add(line);
        return lines;
    }

    private List<String> panel(int panel) {
        List<List<Mark>> series = chart.series().stream()
                .filter(marks -> marks.get(0).panel() == panel)
                .toList();
        if (chart.style() == Style.LINE) {
            series.forEach(this::join);
        }
        int slots = chart.hasBars() ? chart.slots() : 1;
        series.forEach(marks -> marks.forEach(mark -> mark(mark, slots)));
        // The axes are drawn last, over whatever lay outside the limits.
        grid.fill(0, 0, left - 2, height, ' ');
        grid.fill(left - 1, 0, left - 1, height, '|');
        for (Axis.Tick tick : yAxis.ticks()) {
            grid.write(left - 2 - Grid.length(tick.label()), row(tick.value()), tick.label() + " +");
        }
        grid.put(left - 1, height, '+');
        grid.rule(xAxis, left, height);
        return grid.lines();
    }

    private void join(List<Mark> line) {
        for (int i = 1; i < line.size(); i++) {
            Mark from = line.get(i - 1);
            Mark to = line.get(i);
            double start = xAxis.range().fraction(from.x());
            double length = xAxis.range().fraction(to.x()) - start;
            for (int column = column(from.x()) + 1; column < column(to.x()); column++) {
                double share = ((column - left) / (width - 1.0) - start) / length;
                grid.put(column, row(from.y() * (1 - share) + to.y() * share), '.');
            }
        }
    }

    private void mark(Mark mark, int slots) {
        char marker = MARKERS.charAt(chart.groups().parts() > MARKERS.length() ? 0 : mark.group());
        if (!chart.hasBars()) {
            grid.put(column(mark.x()), row(mark.y()), marker);
        } else if (chart.style() == Style.BAR || mark.y() > 0) {
            double whole = chart.style() == Style.BAR ? BAR_SHARE : chart.binWidth();
            double middle = XyChart.beside(mark, slots, whole);
            int from = column(middle - whole / slots / 2);
            int to = Math.max(from, column(middle + whole / slots / 2) - 1);
            grid.fill(from, row(0), to, row(mark.y()), chart.groups().isEmpty() ? '#' : marker);
        }
    }

    private int column(double x) {
        return left + Grid.cell(xAxis.range().fraction(x), width);
    }

    private int row(double y) {
        return height - 1 - Grid.cell(yAxis.range().fraction(y), height);
    }
}
