package hrn.builtins;

import hrn.analysis.Projection;
import hrn.analysis.Tree;
import hrn.base.Numbers;
import hrn.base.Problem;
import hrn.base.Words;
import hrn.data.ListValue;
import hrn.data.None;
import hrn.data.Num;
import hrn.data.RecordValue;
import hrn.data.Table;
import hrn.data.Value;
import hrn.interpreter.Call;
import hrn.interpreter.Kind;
import hrn.report.Event;
import hrn.report.Look;
import hrn.report.Picture;
import hrn.report.Range;
import hrn.report.TreeChart;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One call to `plot`: chooses the picture that suits its data, and reads the options that all pictures share. */
final class PlotRequest {
    /** The options that only some pictures have. */
    private static final List<String> SPECIAL = List.of(
            "x",
            "y",
            "color",
            "panel",
            "color_label",
            "kind",
            "label",
            "rows",
            "columns",
            "bins",
            "x_limits",
            "y_limits");

    private final Call call;

    PlotRequest(Call call) {
        this.call = call;
    }

    Picture picture() {
        Value data = call.value("data");
        if (data instanceof Tree tree) {
            allow("a tree", "x_limits");
            return new TreeChart(tree, look("distance", "", "", ""));
        }
        if (data instanceof Projection projection) {
            return projection(projection);
        }
        return data instanceof Table table ? table(table) : list((ListValue) data);
    }

    Call call() {
        return call;
    }

    /** An option that would have no effect is refused, so that nobody believes that it had one. */
    void allow(String picture, String... options) {
        for (String option : SPECIAL) {
            if (call.has(option) && !List.of(options).contains(option)) {
                throw new Problem(
                        "`" + option + "` does not apply to " + picture,
                        option.equals("label")
                                ? "it names the points of `kind = \"scatter\"`, or the rows of a heat map"
                                : "");
            }
        }
    }

    /** The arguments are the words to use where the user gave none. */
    Look look(String xLabel, String yLabel, String colorLabel, String caption) {
        return new Look(
                call.optionalText("title").orElse(""),
                call.optionalText("x_label").orElse(xLabel),
                call.optionalText("y_label").orElse(yLabel),
                call.optionalText("color_label").orElse(colorLabel),
                call.optionalText("caption").orElse(caption),
                limits("x_limits"),
                limits("y_limits"),
                whole("width"),
                whole("height"));
    }

    OptionalInt whole(String option) {
        return call.has(option) ? OptionalInt.of(call.whole(option)) : OptionalInt.empty();
    }

    /** The kind that was asked for, or else this one. */
    String kind(String usual) {
        return call.optionalText("kind").orElse(usual);
    }

    void warn(String text) {
        call.effects().emit(new Event.Warning(text));
    }

    /** The rows that have a value in the column. It warns of the others. */
    Table withValues(Table table, String column) {
        int[] kept = rowsWithValues(table, column);
        return kept.length == table.rowCount() ? table : table.select(kept);
    }

    int[] rowsWithValues(Table table, String column) {
        ListValue cells = table.column(column);
        int[] kept = IntStream.range(0, cells.size())
                .filter(row -> cells.get(row) != None.NONE)
                .toArray();
        if (kept.length == 0) {
            throw new Problem("there is nothing to plot, because `" + column + "` is `none` in every row");
        }
        if (kept.length < cells.size()) {
            warn("left out " + Words.count(cells.size() - kept.length, "row") + " where `" + column + "` is `none`");
        }
        return kept;
    }

    private Picture table(Table table) {
        if (table.rowCount() == 0) {
            throw new Problem("there is nothing to plot, because this table has no rows");
        }
        List<String> x = columns("x", List.of());
        List<String> ys = columns("y", List.of());
        List<String> named = Stream.concat(x.stream(), ys.stream()).toList();
        if (named.isEmpty()) {
            throw new Problem(
                    "`plot` needs to know which columns to draw, as in `x = \"length\", y = \"dprime\"`",
                    "this table has " + Words.names(table.names()));
        }
        if (named.size() == 1
                && table.column(named.get(0)).asList().stream().anyMatch(cell -> cell instanceof ListValue)) {
            return PlotMatrices.ofColumn(this, table, named.get(0));
        }
        String kind = kind(ys.isEmpty() ? "histogram" : "");
        Optional<String> color = call.optionalText("color");
        // With nothing else to run across, the colours do.
        Optional<String> across = x.stream().findFirst().or(() -> kind.equals("histogram") ? Optional.empty() : color);
        return new PlotTables(this, table, across, ys, color, Map.of()).chart(kind);
    }

    private Picture list(ListValue list) {
        if (list.size() == 0) {
            throw new Problem("there is nothing to plot, because this list is empty");
        }
        if (list.get(0) instanceof ListValue) {
            return PlotMatrices.ofRows(this, list);
        }
        String kind = kind("histogram");
        if (PlotMatrices.KINDS.contains(kind)) {
            return PlotMatrices.ofRows(this, ListValue.of(list));
        }
        if (list.get(0) instanceof RecordValue) {
            throw new Problem(
                    "a list of records cannot be plotted as it is", "make it a table first, with `table(...)`");
        }
        allow("a list", "kind", "bins", "x_limits", "y_limits");
        Table table = Table.of(Map.of("position", ListValue.generate(list.size(), i -> new Num(i + 1)), "value", list));
        Optional<String> x = kind.equals("histogram") ? Optional.empty() : Optional.of("position");
        Map<String, String> titles = Map.of("value", call.variable("data").orElse("value"));
        return new PlotTables(this, table, x, List.of("value"), Optional.empty(), titles).chart(kind);
    }

    private Picture projection(Projection projection) {
        List<String> axes = projection.axes();
        String variance = projection.group().isPresent() ? "% of variance between groups)" : "% of variance)";
        Map<String, String> titles = new HashMap<>();
        for (int i = 0; i < axes.size(); i++) {
            double percent = Math.rint(1000 * projection.variance().numbers()[i]) / 10;
            titles.put(axes.get(i), axes.get(i) + " (" + Numbers.show(percent) + variance);
        }
        List<String> ys = columns("y", axes);
        // Whichever of the two was not chosen is the first axis that is still free.
        Optional<String> x = Stream.concat(
                        columns("x", axes).stream(), axes.stream().filter(axis -> !ys.contains(axis)))
                .findFirst();
        List<String> up = ys.isEmpty() && !kind("").equals("histogram")
                ? axes.stream()
                        .filter(axis -> !x.equals(Optional.of(axis)))
                        .limit(1)
                        .toList()
                : ys;
        Optional<String> color = call.optionalText("color").or(projection::group);
        return new PlotTables(this, projection.scores(), x, up, color, titles)
                .chart(kind(up.isEmpty() ? "histogram" : "scatter"));
    }

    /** The columns that `x` or `y` names. A number counts along the given axes. */
    private List<String> columns(String option, List<String> axes) {
        if (!(call.value(option) instanceof Num number)) {
            return call.names(option).stream().distinct().toList();
        }
        if (axes.isEmpty()) {
            Kind.COLUMN.require(number, "`" + option + "`");
        }
        if (number.value() > axes.size()) {
            throw new Problem("there is no axis " + number.show(), "this analysis has " + Words.names(axes));
        }
        return List.of(axes.get((int) number.value() - 1));
    }

    private Optional<Range> limits(String option) {
        if (!call.has(option)) {
            return Optional.empty();
        }
        double[] ends = call.list(option).numbers();
        return Optional.of(new Range(ends[0], ends[1]));
    }
}
