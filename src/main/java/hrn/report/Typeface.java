package hrn.report;

import hrn.base.Problem;
import hrn.data.Text;
import java.awt.Font;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Bidi;
import java.util.List;
import java.util.Objects;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/**
 * Liberation Sans, which comes with PDFBox and has the measurements of Arial. Reading its letters directly gives the
 * same picture on every machine, even one with no fonts. Lengths are in units of the font's size.
 */
final class Typeface {
    static final String FAMILIES = "Arial, Helvetica, 'Liberation Sans', sans-serif";

    private static final String FILE = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
    private static final float SYSTEM_SIZE = 100;
    private static final double UNITS = 2048;
    private static final TrueTypeFont FONT;
    private static final CmapLookup GLYPHS;

    static {
        try {
            FONT = load();
            GLYPHS = FONT.getUnicodeCmapLookup();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The letters of a text, with y running down from the baseline. */
    record Outline(Shape shape, double width) {}

    private Typeface() {}

    /** A copy of the font, held in memory. */
    static TrueTypeFont load() throws IOException {
        try (InputStream file = Objects.requireNonNull(Typeface.class.getResourceAsStream(FILE))) {
            return new TTFParser().parse(new RandomAccessReadBuffer(file.readAllBytes()));
        }
    }

    /** Whether the text can be set letter by letter from left to right. */
    static boolean covers(String text) {
        return text.codePoints().allMatch(letter -> GLYPHS.getGlyphId(letter) != 0)
                && !Bidi.requiresBidi(text.toCharArray(), 0, text.length());
    }

    /** A letter that the font lacks is taken to be square, as Chinese ones are. */
    static double width(String text) {
        return text.codePoints()
                .map(GLYPHS::getGlyphId)
                .mapToDouble(glyph -> glyph == 0 ? 1 : advance(glyph))
                .sum();
    }

    static double widest(List<String> texts) {
        return texts.stream().mapToDouble(Typeface::width).max().orElse(0);
    }

    static synchronized Outline outline(String text) throws IOException {
        if (!covers(text)) {
            return systemOutline(text);
        }
        var path = new Path2D.Double();
        double x = 0;
        for (int glyph : text.codePoints().map(GLYPHS::getGlyphId).toArray()) {
            var place = new AffineTransform(1 / UNITS, 0, 0, -1 / UNITS, x, 0);
            path.append(FONT.getGlyph().getGlyph(glyph).getPath().getPathIterator(place), false);
            x += advance(glyph);
        }
        return new Outline(path, x);
    }

    private static double advance(int glyph) {
        try {
            return FONT.getAdvanceWidth(glyph) / UNITS;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Outline systemOutline(String text) {
        try {
            Font font = new Font(Font.SANS_SERIF, Font.PLAIN, 1).deriveFont(SYSTEM_SIZE);
            if (font.canDisplayUpTo(text) < 0) {
                var layout = new TextLayout(text, font, new FontRenderContext(null, true, true));
                return new Outline(
                        layout.getOutline(AffineTransform.getScaleInstance(1 / SYSTEM_SIZE, 1 / SYSTEM_SIZE)),
                        layout.getAdvance() / SYSTEM_SIZE);
            }
        } catch (RuntimeException | LinkageError | InternalError noFonts) {
            // Java has several ways of failing on a machine without fonts, and they all mean the same to the user.
            throw missingLetters(text);
        }
        throw missingLetters(text);
    }

    private static Problem missingLetters(String text) {
        return new Problem(
                "no font on this machine has all the letters of " + new Text(text).quoted(),
                "install a font that has them, or write the picture as `.svg`, which leaves fonts to its viewer");
    }
}
