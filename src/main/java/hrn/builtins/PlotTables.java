package hrn.builtins;

import hrn.analysis.Groups;
import hrn.analysis.Summary;
import hrn.base.Problem;
import hrn.base.Words;
import hrn.data.Bool;
import hrn.data.ListValue;
import hrn.data.None;
import hrn.data.Num;
import hrn.data.Table;
import hrn.data.Text;
import hrn.data.Value;
import hrn.interpreter.Call;
import hrn.report.Bins;
import hrn.report.Factor;
import hrn.report.XyChart;
import hrn.report.XyChart.Mark;
import hrn.report.XyChart.Style;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleToIntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns the columns of a table into marks on a pair of axes. */
final class PlotTables {
    private static final int MOST_PANELS = 48;
    private static final int MOST_CATEGORIES = 200;
    private static final int MOST_SERIES = 500;

    private final PlotRequest request;
    private final Call call;
    private final Table table;
    private final Optional<String> x;
    private final List<String> ys;
    private final Map<String, String> titles;
    private final Division colors;
    private final Division panels;

    /** The rows of the table, divided by the values of a column or not at all. */
    private record Division(Factor factor, Groups groups) {
        static Division of(Table table, Optional<String> column) {
            Groups groups = Groups.of(table, column.stream().toList());
            Factor factor = column.map(name -> new Factor(
                            name,
                            IntStream.range(0, groups.count())
                                    .mapToObj(group -> groups.key(group).get(0))
                                    .toList()))
                    .orElse(Factor.NONE);
            return new Division(factor, groups);
        }

        Division atMost(int most, String things) {
            if (factor.parts() > most) {
                throw new Problem("a plot has room for " + most + " " + things + ", but `" + factor.column() + "` has "
                        + Words.count(factor.parts(), "different value"));
            }
            return this;
        }
    }

    /** The titles are the words for those axes that are not simply their column's name. */
    PlotTables(
            PlotRequest request,
            Table whole,
            Optional<String> x,
            List<String> ys,
            Optional<String> color,
            Map<String, String> titles) {
        if (ys.size() > 1 && color.isPresent()) {
            throw new Problem(
                    "`color` cannot be used with several columns for `y`, because they take the colours",
                    "use `panel = " + new Text(color.get()).quoted() + "` instead");
        }
        this.request = request;
        this.x = x;
        this.ys = ys;
        this.titles = titles;
        call = request.call();
        table = x.map(column -> request.withValues(whole, column)).orElse(whole);
        colors = Division.of(table, color);
        panels = Division.of(table, call.optionalText("panel")).atMost(MOST_PANELS, "panels");
    }

    /** An empty kind asks for lines or bars, whichever suits `x`. */
    XyChart chart(String kind) {
        if (PlotMatrices.KINDS.contains(kind)) {
            throw new Problem(
                    "`kind = \"" + kind + "\"` needs a matrix, or one column that holds a list of numbers in each row",
                    "for example `plot(result, y = \"hidden\", label = \"input\")`");
        }
        if (!kind.equals("scatter")) {
            colors.atMost(MOST_SERIES, "colours");
        }
        boolean numeric = x.isPresent() && table.column(x.get()).isNumeric();
        if (ys.isEmpty() && (kind.equals("line") || kind.equals("scatter"))) {
            throw new Problem("`kind = \"" + kind + "\"` needs a column for `y`");
        }
        XyChart chart = switch (kind) {
            case "histogram" -> ys.isEmpty() == x.isPresent() ? histogram() : refuseBoth();
            case "scatter" -> scatter(numeric);
            case "bar" -> ys.isEmpty() ? counts(x.orElseThrow()) : means(Style.BAR, false);
            case "line" -> means(Style.LINE, numeric);
            default -> means(numeric ? Style.LINE : Style.BAR, numeric);
        };
        if (chart.lacksLegend()) {
            request.warn("the plot has no legend, because "
                    + Words.count(chart.groups().parts(), "colour") + " are too many to tell apart");
        }
        return chart;
    }

    private XyChart means(Style style, boolean numeric) {
        allow(style == Style.LINE ? "a plot of lines" : "a plot of bars", numeric, "");
        Division places = places(numeric);
        List<String> by = Stream.of(
                        panels.groups.by(), colors.groups.by(), x.stream().toList())
                .flatMap(List::stream)
                .toList();
        Groups cells = Groups.of(table, by);
        List<Mark> marks = new ArrayList<>();
        for (String y : ys) {
            List<Summary.Row> means = Summary.of(table, y, by).rows();
            // For its warning, and its error if nothing is left.
            request.rowsWithValues(table, y);
            for (int cell = 0; cell < means.size(); cell++) {
                Summary.Row summary = means.get(cell);
                int row = cells.firstRow(cell);
                summary.mean()
                        .ifPresent(mean -> marks.add(new Mark(
                                panels.groups.groupOf(row),
                                group(row, y),
                                position(row, places),
                                mean,
                                summary.lower().orElse(mean),
                                summary.upper().orElse(mean),
                                "")));
            }
        }
        if (!marks.stream().allMatch(mark -> Double.isFinite(mark.lower()) && Double.isFinite(mark.upper()))) {
            throw new Problem("the numbers in " + Words.names(ys) + " are too large to average");
        }
        String caption = marks.stream().anyMatch(Mark::hasInterval) ? "means with 95% confidence intervals" : "";
        return chart(style, marks, places.factor, 0, xTitle(), title(ys), caption);
    }

    private XyChart scatter(boolean numeric) {
        allow("a scatter plot", numeric, "label");
        Division places = places(numeric);
        Optional<ListValue> labels = call.optionalText("label").map(table::column);
        List<Mark> marks = new ArrayList<>();
        for (String y : ys) {
            for (int row : request.rowsWithValues(table, y)) {
                Value label = labels.isPresent() ? labels.get().get(row) : None.NONE;
                marks.add(Mark.at(
                        panels.groups.groupOf(row),
                        group(row, y),
                        position(row, places),
                        number(y, row),
                        label == None.NONE ? "" : label.show()));
            }
        }
        return chart(Style.SCATTER, marks, places.factor, 0, xTitle(), title(ys), "");
    }

    private XyChart histogram() {
        List<String> columns = x.map(List::of).orElse(ys);
        if (columns.size() == 1
                && table.column(columns.get(0)).asList().stream().noneMatch(cell -> cell instanceof Num)) {
            return counts(columns.get(0));
        }
        allow("a histogram", true, "bins");
        List<Mark> values = new ArrayList<>();
        for (String column : columns) {
            for (int row : request.rowsWithValues(table, column)) {
                values.add(Mark.at(panels.groups.groupOf(row), group(row, column), number(column, row), 1, ""));
            }
        }
        Bins bins = Bins.covering(values.stream().mapToDouble(Mark::x).toArray(), request.whole("bins"));
        List<Mark> marks = tally(values, bins.count(), bins::index, bins::middle);
        return chart(Style.HISTOGRAM, marks, Factor.NONE, bins.width(), title(columns), "count", "");
    }

    /** The histogram of a column that holds names: a bar for each. */
    private XyChart counts(String column) {
        allow("a plot of counts", false, "");
        if (x.isEmpty()) {
            return new PlotTables(
                            request,
                            table,
                            Optional.of(column),
                            List.of(),
                            colors.groups.by().stream().findFirst(),
                            titles)
                    .counts(column);
        }
        Division places = places(false);
        List<Mark> values = IntStream.range(0, table.rowCount())
                .mapToObj(row -> Mark.at(panels.groups.groupOf(row), group(row, column), position(row, places), 1, ""))
                .toList();
        List<Mark> marks = tally(values, places.factor.parts(), place -> (int) place, place -> place).stream()
                .filter(mark -> mark.y() > 0)
                .toList();
        return chart(Style.BAR, marks, places.factor, 0, xTitle(), "count", "");
    }

    /** How many of the values fall in each bin, for each group in each panel that has any. */
    private static List<Mark> tally(List<Mark> values, int bins, DoubleToIntFunction bin, IntToDoubleFunction middle) {
        Map<Mark, int[]> counts = new LinkedHashMap<>();
        for (Mark value : values) {
            Mark series = Mark.at(value.panel(), value.group(), 0, 0, "");
            counts.computeIfAbsent(series, unused -> new int[bins])[bin.applyAsInt(value.x())]++;
        }
        List<Mark> marks = new ArrayList<>();
        counts.forEach((series, count) -> IntStream.range(0, bins)
                .forEach(i ->
                        marks.add(Mark.at(series.panel(), series.group(), middle.applyAsDouble(i), count[i], ""))));
        return marks;
    }

    private static XyChart refuseBoth() {
        throw new Problem(
                "a histogram counts the values of one column, so give `x` or `y` but not both",
                "`color` or `panel` can divide it by another column");
    }

    private void allow(String picture, boolean numeric, String extra) {
        request.allow(picture, "x", "y", "color", "panel", "color_label", "kind", "x_limits", "y_limits", extra);
        if (!numeric && call.has("x_limits")) {
            throw new Problem("`x_limits` needs an axis of numbers, but this one has a place for each value");
        }
    }

    private XyChart chart(
            Style style,
            List<Mark> marks,
            Factor places,
            double binWidth,
            String xLabel,
            String yLabel,
            String caption) {
        Factor groups = ys.size() > 1 ? new Factor("", ListValue.ofTexts(ys).asList()) : colors.factor;
        return new XyChart(
                style,
                List.copyOf(marks),
                places,
                groups,
                panels.factor,
                binWidth,
                request.look(xLabel, yLabel, groups.column(), caption));
    }

    /** The named places along x, of which there are none if it is a scale of numbers. */
    private Division places(boolean numeric) {
        if (x.isEmpty()) {
            return new Division(new Factor("", List.of(new Text(""))), Groups.of(table, List.of()));
        }
        if (table.column(x.get()).asList().stream().anyMatch(cell -> cell instanceof ListValue)) {
            throw listsRefused(x.get());
        }
        return Division.of(table, numeric ? Optional.empty() : x).atMost(MOST_CATEGORIES, "names along `x`");
    }

    private double position(int row, Division places) {
        return places.factor.values().isEmpty() ? number(x.orElseThrow(), row) : places.groups.groupOf(row);
    }

    private int group(int row, String y) {
        return ys.size() > 1 ? ys.indexOf(y) : colors.groups.groupOf(row);
    }

    private double number(String column, int row) {
        Value cell = table.column(column).get(row);
        if (cell instanceof Num number) {
            return number.value();
        }
        if (cell instanceof Bool) {
            return cell == Bool.TRUE ? 1 : 0;
        }
        throw new Problem("the column `" + column + "` must hold numbers, but it has " + cell.describe());
    }

    private static Problem listsRefused(String column) {
        return new Problem(
                "the column `" + column + "` holds lists, which have no place along an axis",
                "`plot(t, y = \"" + column + "\")` draws them as a heat map");
    }

    private String xTitle() {
        return title(x.stream().toList());
    }

    /** Several columns are named by the legend instead. */
    private String title(List<String> columns) {
        return columns.size() == 1 ? titles.getOrDefault(columns.get(0), columns.get(0)) : "";
    }
}
