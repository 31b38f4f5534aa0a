package hrn.report;

import hrn.base.Numbers;
import hrn.data.ListValue;
import hrn.report.PlotSpec.Layer;
import hrn.report.XyChart.Mark;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Draws an {@link XyChart} with Lets-Plot. */
final class XyPlot {
    /** Past this many values of x, intervals are drawn as a ribbon and the points are left out. */
    private static final int MOST_ERROR_BARS = 16;

    /** Past this many, labels stand in place of their points. */
    private static final int MOST_LABELLED_POINTS = 60;

    private static final double BAR_SHARE = 0.8;
    private static final double GOLDEN_RATIO = 0.6180339887498949;
    private static final int AXIS_ROOM = 80;

    private final XyChart chart;
    private final int panelColumns;
    private final double width;
    private final double height;
    private final double panelWidth;
    private final Axis xAxis;
    private final Axis yAxis;
    private final PlotSpec spec;
    private final int groups;
    private final boolean manyGroups;

    XyPlot(XyChart chart) {
        this.chart = chart;
        groups = chart.groups().parts();
        manyGroups = groups > Palette.MOST_GROUPS;
        int panels = chart.panels().parts();
        panelColumns = panels <= 3 ? panels : panels == 8 ? 4 : (int) Math.ceil(Math.sqrt(panels));
        int panelRows = panelRows();
        double legend = legendWidth();
        double crowded = chart.categories().parts() * Math.max(18.0, chart.hasBars() ? 11.0 * chart.slots() : 0);
        double usual = panels == 1 ? 480 : panelColumns == 2 ? 290 : 220;
        width = chart.look().width().orElse((int)
                Math.min(5_000, AXIS_ROOM + legend + panelColumns * Math.max(usual, crowded)));
        panelWidth = Math.max(AXIS_ROOM, width - AXIS_ROOM - legend) / panelColumns;
        double turnedNames = PlotSpec.turnedHeight(chart.categories().labels(), panelWidth);
        double usualHeight = panels == 1 ? 320 : panelRows == 1 ? 260 : 200;
        height = chart.look().height().orElse((int)
                (AXIS_ROOM + Math.max(panelRows * usualHeight + turnedNames, legendHeight())));
        xAxis = chart.xAxis((int) (panelWidth / 48));
        yAxis = chart.yAxis((int) (panelHeight() / 36));
        spec = new PlotSpec(chart.look(), xAxis, yAxis);
    }

    String svg() {
        switch (chart.style()) {
            case LINE -> lines();
            case BAR -> bars();
            case SCATTER -> scatter();
            case HISTOGRAM -> histogram();
        }
        if (!chart.panels().isEmpty()) {
            spec.panels(panelColumns);
        }
        spec.fitNames(chart.categories().labels(), panelWidth);
        scales();
        return spec.svg(width, height);
    }

    private void lines() {
        List<List<Mark>> series = chart.series().stream()
                .map(line -> Thinning.line(line, xAxis.range()))
                .toList();
        List<Mark> marks = series.stream().flatMap(List::stream).toList();
        List<Mark> intervals = marks.stream().filter(Mark::hasInterval).toList();
        boolean dense = series.stream().anyMatch(line -> line.size() > MOST_ERROR_BARS);
        // Groups are nudged apart so that their error bars do not hide one another.
        int slots = dense || intervals.isEmpty() ? 1 : chart.slots();
        double spread = Math.min(chart.smallestGap() * 0.3, xAxis.range().part(Math.min(0.06, 0.01 * slots)));
        ToDoubleFunction<Mark> x = mark -> XyChart.beside(mark, slots, spread);
        if (dense && !intervals.isEmpty()) {
            colored(span(layer("ribbon", marks, x)), "fill")
                    .with("group", this::group)
                    .set("alpha", groups <= 3 ? 0.2 : 0.1)
                    .set("size", 0.0);
        } else {
            colored(errorBars(intervals, x, 8), "color");
        }
        styledLine(layer("line", marks, x).with("y", this::y)).set("size", 0.8);
        List<Mark> points = series.stream()
                .filter(line -> !dense || line.size() == 1)
                .flatMap(List::stream)
                .toList();
        colored(points(points, x), "color").set("size", 3.2);
    }

    private void bars() {
        int slots = chart.slots();
        ToDoubleFunction<Mark> x = mark -> XyChart.beside(mark, slots, BAR_SHARE);
        // A lone bar should not fill the panel.
        double barWidth = Math.min(BAR_SHARE / slots, slots == 1 ? xAxis.range().part(0.25) : 1);
        colored(columns(chart.marks(), x, barWidth), "fill")
                .set("alpha", 0.75)
                .set("color", "white")
                .set("size", 0.5);
        double pixels = panelWidth * barWidth / xAxis.range().part(1);
        errorBars(chart.marks().stream().filter(Mark::hasInterval).toList(), x, Math.min(12, pixels / 2))
                .set("color", Palette.INK);
        if (slots > 1) {
            points(chart.marks(), x).set("color", Palette.INK).set("size", 3.0);
        }
    }

    private void scatter() {
        int slots = chart.categories().isEmpty() ? 1 : chart.slots();
        List<Mark> placed = new ArrayList<>();
        for (Mark mark : chart.marks()) {
            // Points of one category are spread sideways, by a sequence that is even and needs no random numbers.
            double jitter = chart.categories().isEmpty() ? 0 : (placed.size() * GOLDEN_RATIO + 0.5) % 1 - 0.5;
            double x = XyChart.beside(mark, slots, BAR_SHARE) + jitter * 0.5 / slots;
            placed.add(Mark.at(mark.panel(), mark.group(), x, mark.y(), mark.label()));
        }
        List<Mark> marks = Thinning.points(placed, xAxis.range(), yAxis.range(), !manyGroups);
        List<Mark> labelled = marks.stream()
                .filter(mark -> !mark.label().isBlank())
                .filter(mark ->
                        xAxis.range().contains(mark.x()) && yAxis.range().contains(mark.y()))
                .toList();
        boolean replace = labelled.size() > MOST_LABELLED_POINTS;
        List<Mark> points =
                replace ? marks.stream().filter(mark -> mark.label().isBlank()).toList() : marks;
        colored(points(points, Mark::x), "color")
                .set("size", placed.size() > 5_000 ? 1.3 : placed.size() > 300 ? 2.2 : 3.2)
                .set("alpha", placed.size() > 100 ? 0.65 : 0.9);
        if (replace) {
            colored(names(labelled, this::pixel), "color");
        } else {
            Map<Integer, LabelPlaces> places = new HashMap<>();
            names(labelled, mark -> {
                        Rectangle2D box = places.computeIfAbsent(
                                        mark.panel(),
                                        panel -> new LabelPlaces(
                                                panelWidth,
                                                panelHeight(),
                                                marks.stream()
                                                        .filter(point -> point.panel() == panel)
                                                        .map(this::pixel)
                                                        .toList()))
                                .place(pixel(mark), Labels.brief(mark.label()));
                        return new Point2D.Double(box.getCenterX(), box.getCenterY());
                    })
                    .set("color", Palette.INK);
        }
    }

    /** Writes each mark's label, centred on the pixel of its panel that the function gives. */
    private Layer<Mark> names(List<Mark> marks, Function<Mark, Point2D> place) {
        List<Mark> placed = marks.stream()
                .map(mark -> {
                    Point2D pixel = place.apply(mark);
                    return Mark.at(
                            mark.panel(),
                            mark.group(),
                            pixel.getX() / panelWidth,
                            pixel.getY() / panelHeight(),
                            mark.label());
                })
                .toList();
        // The library's sizes are half of the height in pixels.
        return inPanels("text", placed)
                .with("x", Mark::x)
                .with("y", Mark::y)
                .with("label", mark -> Labels.brief(mark.label()))
                .set("size", LabelPlaces.HEIGHT / 2);
    }

    /** Roughly where a mark lies, from the bottom left of its panel. */
    private Point2D pixel(Mark mark) {
        return new Point2D.Double(spec.x(mark.x()) * panelWidth, spec.y(mark.y()) * panelHeight());
    }

    private double panelHeight() {
        return (height - AXIS_ROOM) / panelRows();
    }

    private void histogram() {
        Layer<Mark> bars = colored(columns(chart.marks(), Mark::x, chart.binWidth()), "fill");
        if (groups == 1) {
            bars.set("alpha", 0.75)
                    .set("color", "white")
                    .set("size", chart.marks().size() > 100 ? 0.0 : 0.4);
            return;
        }
        bars.set("alpha", 0.25).set("size", 0.0).set("show_legend", false);
        List<Mark> outline = new ArrayList<>();
        double half = chart.binWidth() / 2;
        for (Mark bin : chart.marks()) {
            outline.add(Mark.at(bin.panel(), bin.group(), bin.x() - half, bin.y(), ""));
            outline.add(Mark.at(bin.panel(), bin.group(), bin.x() + half, bin.y(), ""));
        }
        styledLine(layer("path", outline, Mark::x).with("y", this::y)).set("size", 0.8);
    }

    private Layer<Mark> layer(String geom, List<Mark> marks, ToDoubleFunction<Mark> x) {
        return inPanels(geom, marks).with("x", mark -> spec.x(x.applyAsDouble(mark)));
    }

    private Layer<Mark> inPanels(String geom, List<Mark> marks) {
        boolean inLegend = !chart.lacksLegend() && !List.of("ribbon", "segment").contains(geom);
        Layer<Mark> layer = spec.layer(geom, marks, "show_legend", inLegend);
        if (chart.panels().isEmpty()) {
            return layer;
        }
        return layer.panel(chart.panels().headings((int) (panelWidth / 7)), Mark::panel);
    }

    private Layer<Mark> columns(List<Mark> marks, ToDoubleFunction<Mark> x, double barWidth) {
        return inPanels("rect", marks)
                .with("xmin", mark -> spec.x(x.applyAsDouble(mark) - barWidth / 2))
                .with("xmax", mark -> spec.x(x.applyAsDouble(mark) + barWidth / 2))
                .with("ymin", mark -> spec.y(Math.min(0, mark.y())))
                .with("ymax", mark -> spec.y(Math.max(0, mark.y())));
    }

    /** A stem and two caps for each mark. The library's own caps take their width from the spacing of the data. */
    private Layer<Mark> errorBars(List<Mark> marks, ToDoubleFunction<Mark> x, double capPixels) {
        double cap = xAxis.range().part(capPixels / 2 / panelWidth);
        List<Mark> strokes = new ArrayList<>();
        for (Mark mark : marks) {
            double middle = x.applyAsDouble(mark);
            strokes.add(new Mark(mark.panel(), mark.group(), middle, 0, mark.lower(), mark.upper(), ""));
            for (double end : new double[] {mark.lower(), mark.upper()}) {
                strokes.add(Mark.at(mark.panel(), mark.group(), middle, end, ""));
            }
        }
        return layer("segment", strokes, stroke -> stroke.x() - (stroke.hasInterval() ? 0 : cap))
                .with("xend", stroke -> spec.x(stroke.x() + (stroke.hasInterval() ? 0 : cap)))
                .with("y", stroke -> spec.y(stroke.lower()))
                .with("yend", stroke -> spec.y(stroke.upper()))
                .set("size", 0.5);
    }

    private Layer<Mark> span(Layer<Mark> layer) {
        return layer.with("ymin", mark -> spec.y(mark.lower())).with("ymax", mark -> spec.y(mark.upper()));
    }

    private Layer<Mark> points(List<Mark> marks, ToDoubleFunction<Mark> x) {
        return patterned(layer("point", marks, x).with("y", this::y), "shape");
    }

    private Layer<Mark> styledLine(Layer<Mark> layer) {
        return patterned(colored(layer, "color"), "linetype").with("group", this::group);
    }

    /** Tells groups apart by a shape or a line type, if they are few enough. */
    private Layer<Mark> patterned(Layer<Mark> layer, String aesthetic) {
        return chart.groups().isEmpty() || manyGroups ? layer : colored(layer, aesthetic);
    }

    private Layer<Mark> colored(Layer<Mark> layer, String aesthetic) {
        if (chart.groups().isEmpty()) {
            return layer.set(aesthetic, Palette.colors(1).get(0));
        }
        if (manyGroups) {
            Range range = colorBar().range();
            double[] values = groupValues();
            return layer.with(aesthetic, mark -> range.fraction(values[mark.group()]));
        }
        List<String> labels = chart.groups().labels();
        return layer.with(aesthetic, mark -> labels.get(mark.group()));
    }

    private void scales() {
        if (manyGroups) {
            List.of("color", "fill").forEach(aesthetic -> spec.gradient(aesthetic, Palette.ORDERED, colorBar()));
        } else if (!chart.groups().isEmpty()) {
            List<String> labels = chart.groups().labels();
            spec.scale("color", "values", Palette.colors(groups), "limits", labels);
            spec.scale("fill", "values", Palette.colors(groups), "limits", labels);
            spec.scale("shape", "values", Palette.shapes(groups), "limits", labels);
            spec.scale("linetype", "values", Palette.lines(groups), "limits", labels);
        }
    }

    private Axis colorBar() {
        double[] values = groupValues();
        return Axis.numeric(
                Range.around(Arrays.stream(values)), 5, Arrays.stream(values).allMatch(Numbers::isWhole));
    }

    private double[] groupValues() {
        return chart.groups().isNumeric()
                ? ListValue.of(chart.groups().values()).numbers()
                : IntStream.range(0, groups).asDoubleStream().toArray();
    }

    private double legendWidth() {
        if (chart.groups().isEmpty() || chart.lacksLegend()) {
            return 0;
        }
        double names = manyGroups
                ? 40
                : Math.min(160, 14 * Typeface.widest(chart.groups().labels()));
        return 20
                + Math.max(
                        names + 30,
                        Math.min(160, 16 * Typeface.width(chart.look().colorLabel())));
    }

    private double legendHeight() {
        return manyGroups ? 0 : groups * (Grid.longest(chart.groups().labels()) > 20 ? 34 : 24);
    }

    private int panelRows() {
        return (chart.panels().parts() + panelColumns - 1) / panelColumns;
    }

    private Double y(Mark mark) {
        return spec.y(mark.y());
    }

    private String group(Mark mark) {
        return Integer.toString(mark.group());
    }
}
