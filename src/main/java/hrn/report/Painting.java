package hrn.report;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Color;
import java.awt.Graphics2D;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.jsoup.nodes.Element;

/** A picture's SVG, ready to be painted. JSVG paints the shapes; the words are kept from it, as it needs system fonts. */
final class Painting {
    private final SVGDocument shapes;
    private final List<Lettering> words;
    private final float width;
    private final float height;

    Painting(String svg) {
        stayHeadless();
        Element root = Svg.parse(svg);
        width = (float) Svg.number(root, "width");
        height = (float) Svg.number(root, "height");
        words = root.select("text").remove().stream().map(Lettering::of).toList();
        var limits = new DocumentLimits(
                DocumentLimits.DEFAULT_MAX_NESTING_DEPTH,
                DocumentLimits.DEFAULT_MAX_USE_NESTING_DEPTH,
                Integer.MAX_VALUE);
        var text = new ByteArrayInputStream(root.outerHtml().getBytes(StandardCharsets.UTF_8));
        shapes = Objects.requireNonNull(new SVGLoader()
                .load(text, null, LoaderContext.builder().documentLimits(limits).build()));
    }

    /** Keeps Java from looking for a screen, unless a program that embeds hrn has said that there is one. */
    static void stayHeadless() {
        System.getProperties().putIfAbsent("java.awt.headless", "true");
    }

    float width() {
        return width;
    }

    float height() {
        return height;
    }

    List<Lettering> words() {
        return words;
    }

    void paintShapes(Graphics2D graphics) {
        shapes.renderWithPlatform(NullPlatformSupport.INSTANCE, graphics, new ViewBox(width, height));
    }

    static void paintOutline(Lettering word, Graphics2D graphics) throws IOException {
        Typeface.Outline outline = Typeface.outline(word.text());
        graphics.setColor(Color.decode(word.color()));
        graphics.fill(word.placement(outline.width()).createTransformedShape(outline.shape()));
    }
}
