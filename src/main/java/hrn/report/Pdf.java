package hrn.report;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.util.Matrix;

/** A picture as one page of vector graphics, whose words can be searched and edited. */
final class Pdf {
    private static final float POINTS_PER_PIXEL = 0.75f;

    private Pdf() {}

    static byte[] of(Painting painting) throws IOException {
        try (var document = new PDDocument()) {
            var page = new PDPage(
                    new PDRectangle(painting.width() * POINTS_PER_PIXEL, painting.height() * POINTS_PER_PIXEL));
            document.addPage(page);
            try (var content = new PDPageContentStream(document, page)) {
                content.transform(Matrix.getScaleInstance(POINTS_PER_PIXEL, POINTS_PER_PIXEL));
                drawShapes(painting, document, content);
                drawWords(painting, document, content);
            }
            // The file's identifier would otherwise be made from the time of day.
            document.setDocumentId(0L);
            var bytes = new ByteArrayOutputStream();
            document.save(bytes, CompressParameters.NO_COMPRESSION);
            return bytes.toByteArray();
        }
    }

    private static void drawShapes(Painting painting, PDDocument document, PDPageContentStream content)
            throws IOException {
        var graphics = new PdfBoxGraphics2D(document, painting.width(), painting.height());
        painting.paintShapes(graphics);
        for (Lettering word : painting.words()) {
            if (!Typeface.covers(word.text())) {
                Painting.paintOutline(word, graphics);
            }
        }
        graphics.dispose();
        content.drawForm(graphics.getXFormObject());
    }

    private static void drawWords(Painting painting, PDDocument document, PDPageContentStream content)
            throws IOException {
        TrueTypeFont file = Typeface.load();
        // Ligatures would change the measured widths, and turn "fi" into a letter that a search does not find.
        file.setEnableGsub(false);
        content.beginText();
        content.setFont(PDType0Font.load(document, file, true), 1);
        for (Lettering word : painting.words()) {
            if (Typeface.covers(word.text())) {
                // In a PDF, y runs upwards.
                var place = new AffineTransform(1, 0, 0, -1, 0, painting.height());
                place.concatenate(word.placement(Typeface.width(word.text())));
                place.scale(1, -1);
                content.setNonStrokingColor(Color.decode(word.color()));
                content.setTextMatrix(new Matrix(place));
                content.showText(word.text());
            }
        }
        content.endText();
    }
}
