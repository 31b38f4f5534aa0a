package hrn.report;

import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Locale;
import org.jsoup.nodes.Element;

/** One line of text in a picture, turned clockwise by `degrees` about the point (x, y) on its baseline. */
record Lettering(String text, double x, double y, double degrees, double size, String color, Anchor anchor) {
    /** The part of the text that lies at its point. */
    enum Anchor {
        START(0),
        MIDDLE(0.5),
        END(1);

        private final double share;

        Anchor(double share) {
            this.share = share;
        }

        static Anchor of(Element text) {
            return text.hasAttr("text-anchor")
                    ? valueOf(text.attr("text-anchor").toUpperCase(Locale.ROOT))
                    : START;
        }
    }

    /** Reads back what {@link #element} wrote. */
    static Lettering of(Element text) {
        String turn = text.attr("transform");
        return new Lettering(
                text.wholeText(),
                Svg.number(text, "x"),
                Svg.number(text, "y"),
                turn.isEmpty() ? 0 : Svg.numbers(turn.replaceAll("[a-z()]", ""))[0],
                Svg.number(text, "font-size"),
                text.attr("fill"),
                Anchor.of(text));
    }

    Lettering moved(double right, double down) {
        return new Lettering(text, x + right, y + down, degrees, size, color, anchor);
    }

    Element element() {
        Element element = Svg.element(
                "text",
                "x",
                x,
                "y",
                y,
                "font-size",
                size,
                "fill",
                color,
                "text-anchor",
                anchor.name().toLowerCase(Locale.ROOT));
        if (degrees != 0) {
            element.attr("transform", "rotate(" + Svg.spaced(degrees, x, y) + ")");
        }
        return element.text(text);
    }

    /** Carries text that starts at the origin and is one unit high, and is this wide, to its place on the page. */
    AffineTransform placement(double width) {
        var place = AffineTransform.getTranslateInstance(x, y);
        place.rotate(Math.toRadians(degrees));
        place.scale(size, size);
        place.translate(-anchor.share * width, 0);
        return place;
    }

    Rectangle2D bounds() {
        double width = Typeface.width(text);
        return placement(width)
                .createTransformedShape(new Rectangle2D.Double(-0.1, -0.9, width + 0.2, 1.15))
                .getBounds2D();
    }
}
