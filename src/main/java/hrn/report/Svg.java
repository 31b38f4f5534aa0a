package hrn.report;

import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;
import org.jsoup.parser.Parser;

/** Reads and writes the SVG that every picture becomes: shapes on white, with words on top. */
final class Svg {
    private Svg() {}

    static Element parse(String svg) {
        return plain(Jsoup.parse(svg, Parser.xmlParser())).expectFirst("svg");
    }

    /** The page grows if a word would otherwise be cut off. */
    static String write(Rectangle2D page, List<Element> shapes, List<Lettering> words) {
        Rectangle2D whole = page.getBounds2D();
        words.forEach(word -> whole.add(word.bounds()));
        double x = Math.floor(whole.getX());
        double y = Math.floor(whole.getY());
        double width = Math.ceil(whole.getMaxX() - x);
        double height = Math.ceil(whole.getMaxY() - y);
        Element root = element(
                "svg",
                "xmlns",
                "http://www.w3.org/2000/svg",
                "xmlns:xlink",
                "http://www.w3.org/1999/xlink",
                "width",
                width,
                "height",
                height,
                "viewBox",
                spaced(0, 0, width, height),
                "font-family",
                Typeface.FAMILIES);
        root.appendChild(element("rect", "width", width, "height", height, "fill", "#ffffff"));
        root.appendChild(
                element("g", "transform", "translate(" + spaced(-x, -y) + ")").appendChildren(shapes));
        words.stream()
                .filter(word -> !word.text().isEmpty())
                .forEach(word -> root.appendChild(word.moved(-x, -y).element()));
        return plain(new Document("")).appendChild(root).html() + "\n";
    }

    /** The attributes alternate between names and values. */
    static Element element(String name, Object... attributes) {
        var element = new Element(name, Parser.NamespaceXml);
        for (int i = 0; i < attributes.length; i += 2) {
            Object value = attributes[i + 1];
            // Element.attr would turn `viewBox` into `viewbox`.
            element.attributes()
                    .put((String) attributes[i], value instanceof Double number ? rounded(number) : value.toString());
        }
        return element;
    }

    /** An attribute that is absent is 0. */
    static double number(Element element, String attribute) {
        return element.hasAttr(attribute) ? Double.parseDouble(element.attr(attribute)) : 0;
    }

    static double[] numbers(String spaced) {
        return Arrays.stream(spaced.strip().split("[ ,]+"))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    static String spaced(double... numbers) {
        return Arrays.stream(numbers).mapToObj(Svg::rounded).collect(Collectors.joining(" "));
    }

    /** To a hundredth of a pixel. */
    static String rounded(double number) {
        return BigDecimal.valueOf(Math.round(number * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static Document plain(Document document) {
        document.outputSettings()
                .syntax(Document.OutputSettings.Syntax.xml)
                .escapeMode(Entities.EscapeMode.xhtml)
                .prettyPrint(false);
        return document;
    }
}
