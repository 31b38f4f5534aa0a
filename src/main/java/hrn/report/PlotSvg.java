package hrn.report;

import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;

/**
 * Rewrites what Lets-Plot draws as plain SVG: no random ids, no style sheet, no more digits than can be seen, and all
 * text as {@link Lettering}.
 */
final class PlotSvg {
    /** The library draws right up to its edges, so this much paper is added on each side. */
    static final int MARGIN = 6;

    private static final Pattern RULE = Pattern.compile("\\.([\\w-]+) \\{([^}]*)}");
    private static final Pattern MOVE = Pattern.compile("(translate|rotate)\\(([^)]*)\\)");
    private static final Pattern DECIMAL = Pattern.compile("-?\\d+\\.\\d+(E-?\\d+)?");
    private static final Pattern SIZE = Pattern.compile("font-size: ?([\\d.]+)");
    private static final Pattern COLOR = Pattern.compile("fill: ?(#\\p{XDigit}{6})");
    private static final int PANEL_DIGITS = 3;

    private PlotSvg() {}

    /** The library puts panels in alphabetical order, so each heading is led by its number until it has been drawn. */
    static String numbered(int panel, String heading) {
        return String.format(Locale.ROOT, "%0" + PANEL_DIGITS + "d%s", panel, heading);
    }

    static String tidy(String drawn) {
        Element root = Svg.parse(drawn);
        Map<String, String> styles = new HashMap<>();
        RULE.matcher(root.select("style").text()).results().forEach(rule -> styles.put(rule.group(1), rule.group(2)));
        List<Lettering> words = root.select("text").stream()
                .map(text -> lettering(text, styles.getOrDefault(text.className(), text.attr("style"))))
                .toList();
        root.select("style, text").remove();
        int clips = 0;
        for (Element clipped : root.select("[clip-path]")) {
            String id = "clip" + ++clips;
            clipped.removeAttr("clip-bounds-jfx").attr("clip-path", "url(#" + id + ")");
            clipped.expectFirst("clipPath").id(id);
        }
        root.select("g").removeAttr("id");
        root.forEach(PlotSvg::shorten);
        // In a PDF, a line of no width is a hairline.
        root.select("[stroke-width=0]")
                .removeAttr("stroke")
                .removeAttr("stroke-opacity")
                .removeAttr("stroke-width");
        var page = new Rectangle2D.Double(
                -MARGIN, -MARGIN, Svg.number(root, "width") + 2 * MARGIN, Svg.number(root, "height") + 2 * MARGIN);
        return Svg.write(page, root.children(), words);
    }

    private static Lettering lettering(Element text, String style) {
        var place = new AffineTransform();
        text.parents().forEach(group -> place.preConcatenate(transform(group.attr("transform"))));
        double size = Double.parseDouble(find(SIZE, style, "13"));
        double drop = text.hasAttr("dy") ? Double.parseDouble(text.attr("dy").replace("em", "")) : 0;
        place.translate(Svg.number(text, "x"), Svg.number(text, "y") + drop * size);
        String words = text.wholeText().strip();
        return new Lettering(
                text.hasClass("facet-strip-text-x") ? words.substring(PANEL_DIGITS) : words,
                place.getTranslateX(),
                place.getTranslateY(),
                Math.toDegrees(StrictMath.atan2(place.getShearY(), place.getScaleX())),
                size,
                find(COLOR, style, Palette.INK),
                Lettering.Anchor.of(text));
    }

    private static AffineTransform transform(String moves) {
        var transform = new AffineTransform();
        MOVE.matcher(moves).results().forEach(move -> {
            double[] n = Arrays.copyOf(Svg.numbers(move.group(2)), 3);
            if (move.group(1).equals("translate")) {
                transform.translate(n[0], n[1]);
            } else {
                transform.rotate(Math.toRadians(n[0]), n[1], n[2]);
            }
        });
        return transform;
    }

    private static void shorten(Element element) {
        element.textNodes().forEach(indentation -> indentation.remove());
        for (Attribute attribute : element.attributes()) {
            if (!attribute.getKey().endsWith("href")) {
                attribute.setValue(DECIMAL.matcher(attribute.getValue())
                        .replaceAll(number -> Svg.rounded(Double.parseDouble(number.group()))));
            }
        }
    }

    private static String find(Pattern property, String style, String otherwise) {
        Matcher match = property.matcher(style);
        return match.find() ? match.group(1) : otherwise;
    }
}
