package hrn.report;

import hrn.base.Cancelled;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jetbrains.letsPlot.commons.geometry.DoubleVector;
import org.jetbrains.letsPlot.core.util.PlotSvgExportCommon;

/**
 * A plot as Lets-Plot takes it: nested maps in the vocabulary of ggplot2. Positions go to the library as fractions of
 * their axes, so it never has to choose a tick, write a number, or cope with a very large one.
 */
final class PlotSpec {
    /** Lines are cut off at the panel's edge, but only if their ends are near enough to be drawn at all. */
    private static final double FARTHEST = 1_000;

    /** The size of an axis's labels, as the library allows for them. */
    private static final double NAME_PIXELS = 15;

    /** The library cuts off the end of a longer name that stands on end. */
    private static final int LONGEST_TURNED = 20;

    private final Look look;
    private Axis xAxis;
    private final Axis yAxis;
    private final Map<String, Object> plot = map("kind", "plot");
    private final List<Object> layers = new ArrayList<>();
    private final List<Object> scales = new ArrayList<>();
    private final Map<String, Object> theme = map(
            "name",
            "classic",
            "text",
            map("color", Palette.INK),
            "title",
            map("color", Palette.INK),
            "axis",
            map("color", Palette.INK),
            "axis_ontop",
            true,
            "axis_text_x",
            map("angle", 0.0),
            "plot_caption",
            map("color", "#555555", "size", 11.0),
            "strip_background",
            map("fill", "#eeeeee", "size", 0.0));

    PlotSpec(Look look, Axis xAxis, Axis yAxis) {
        this.look = look;
        this.xAxis = xAxis;
        this.yAxis = yAxis;
        plot.put("coord", map("name", "cartesian", "xlim", List.of(0.0, 1.0), "ylim", List.of(0.0, 1.0)));
    }

    double x(double value) {
        return position(xAxis, value);
    }

    double y(double value) {
        return position(yAxis, value);
    }

    /** Adds a layer with a mark for each row. The settings alternate between names and values. */
    <T> Layer<T> layer(String geom, List<T> rows, Object... settings) {
        var layer = new Layer<>(rows, map(settings));
        layer.options.putAll(map("geom", geom, "stat", "identity", "position", "identity", "sampling", "none"));
        layer.options.putAll(map("data", layer.data, "mapping", layer.mapping));
        if (!rows.isEmpty()) {
            layers.add(layer.options);
        }
        return layer;
    }

    /** Says how an aesthetic is drawn, under the legend's title. */
    void scale(String aesthetic, Object... settings) {
        Map<String, Object> scale = map(settings);
        scale.putAll(map("aesthetic", aesthetic, "name", String.join("\n", Labels.wrapped(look.colorLabel(), 20))));
        scales.add(scale);
    }

    /** A colour bar along the axis, for an aesthetic whose values are fractions of that axis. */
    void gradient(String aesthetic, List<String> colors, Axis bar) {
        scale(
                aesthetic,
                "scale_mapper_kind",
                "color_gradientn",
                "colors",
                colors,
                "limits",
                List.of(0.0, 1.0),
                "breaks",
                breaks(bar),
                "labels",
                bar.labels());
    }

    /** Divides the plot by the column {@link Layer#panel}. */
    void panels(int columns) {
        plot.put("facet", map("name", "wrap", "facets", List.of("panel"), "order", List.of(1.0), "ncol", (double)
                columns));
        theme.put("panel_grid_major", map("color", "#eeeeee", "size", 0.7, "blank", false));
        theme.put("panel_grid", map("blank", false));
        theme.put("panel_grid_minor", "blank");
    }

    /** Makes a unit as long on one axis as on the other. */
    void squareUnits() {
        double ratio = yAxis.range().part(1) / xAxis.range().part(1);
        plot.put("coord", map("name", "fixed", "ratio", ratio, "xlim", List.of(0.0, 1.0), "ylim", List.of(0.0, 1.0)));
    }

    /** Stands the names along x on end if they cannot lie side by side in this many pixels. */
    void fitNames(List<String> names, double length) {
        if (turnedHeight(names, length) > 0) {
            theme.put("axis_text_x", map("angle", 90.0));
            xAxis = xAxis.shortened(LONGEST_TURNED);
        }
    }

    /** The pixels that {@link #fitNames} needs below the axis. */
    static double turnedHeight(List<String> names, double length) {
        double widest = NAME_PIXELS * Typeface.widest(names);
        return (widest + 6) * names.size() > length
                ? NAME_PIXELS
                        * Typeface.widest(names.stream()
                                .map(name -> Labels.shortened(name, LONGEST_TURNED))
                                .toList())
                : 0;
    }

    void theme(Object... settings) {
        theme.putAll(map(settings));
    }

    /** Draws at the size that the user asked for, or else at this one. */
    String svg(double suitableWidth, double suitableHeight) {
        int width = look.width().orElse((int) suitableWidth);
        int height = look.height().orElse((int) suitableHeight);
        addAxis("x", xAxis, wrapped(look.xLabel(), width / 9));
        addAxis("y", yAxis, wrapped(look.yLabel(), height / 12));
        if (!look.title().isBlank()) {
            plot.put("ggtitle", map("text", wrapped(look.title(), width / 9)));
        }
        if (!look.caption().isBlank()) {
            plot.put("caption", map("text", wrapped(look.caption(), width / 7)));
        }
        plot.putAll(map("layers", layers, "scales", scales, "theme", theme));
        return PlotSvg.tidy(draw(plot, new DoubleVector(width - 2 * PlotSvg.MARGIN, height - 2 * PlotSvg.MARGIN)));
    }

    /** The arguments alternate between keys and values. */
    static Map<String, Object> map(Object... entries) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < entries.length; i += 2) {
            map.put((String) entries[i], entries[i + 1]);
        }
        return map;
    }

    private void addAxis(String aesthetic, Axis axis, String title) {
        scales.add(map("aesthetic", aesthetic, "name", title, "breaks", breaks(axis), "labels", axis.labels()));
        if (title.isEmpty()) {
            theme.put("axis_title_" + aesthetic, "blank");
        }
    }

    private static List<Double> breaks(Axis axis) {
        // Rounding must not push a tick at the very end off its axis.
        return axis.ticks().stream()
                .map(tick -> Math.max(0, Math.min(1, position(axis, tick.value()))))
                .toList();
    }

    private static double position(Axis axis, double value) {
        return Math.max(-FARTHEST, Math.min(FARTHEST, axis.range().fraction(value)));
    }

    private static String wrapped(String text, int longest) {
        return String.join("\n", Labels.wrapped(text, longest));
    }

    // Lets-Plot keeps caches that are not safe to share between threads.
    private static synchronized String draw(Map<String, Object> plot, DoubleVector size) {
        Cancelled.check();
        return PlotSvgExportCommon.INSTANCE.buildSvgImageFromRawSpecs(plot, size, Png::dataUrl, true);
    }

    /** One kind of mark, and how each of its aesthetics follows from a row. */
    static final class Layer<T> {
        private final List<T> rows;
        private final Map<String, Object> options;
        private final Map<String, Object> data = map();
        private final Map<String, Object> mapping = map();

        private Layer(List<T> rows, Map<String, Object> options) {
            this.rows = rows;
            this.options = options;
        }

        /** The values must be Doubles or Strings. */
        Layer<T> with(String aesthetic, Function<T, Object> value) {
            data.put(aesthetic, rows.stream().map(value).toList());
            mapping.put(aesthetic, aesthetic);
            return this;
        }

        /** The same value for every row. */
        Layer<T> set(String aesthetic, Object value) {
            options.put(aesthetic, value);
            return this;
        }

        Layer<T> panel(List<String> headings, ToIntFunction<T> index) {
            data.put(
                    "panel",
                    rows.stream()
                            .mapToInt(index)
                            .mapToObj(i -> PlotSvg.numbered(i, headings.get(i)))
                            .toList());
            return this;
        }
    }
}
