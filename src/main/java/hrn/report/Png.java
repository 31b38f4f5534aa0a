package hrn.report;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Pictures as pixels. */
final class Png {
    private static final double SVG_PIXELS_PER_INCH = 96;
    private static final double PRINTED_PIXELS_PER_INCH = 300;
    private static final double INCHES_PER_METRE = 39.37;
    private static final double MOST_PIXELS = 30e6;

    /** Viewers blur an image that they have to enlarge, so a grid of cells is enlarged beforehand to about this size. */
    private static final int GRID_PIXELS = 1_600;

    private Png() {}

    static byte[] of(Painting painting) throws IOException {
        double scale = Math.min(
                PRINTED_PIXELS_PER_INCH / SVG_PIXELS_PER_INCH,
                Math.sqrt(MOST_PIXELS / painting.width() / painting.height()));
        var image = new BufferedImage(
                (int) (painting.width() * scale), (int) (painting.height() * scale), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.scale(scale, scale);
        painting.paintShapes(graphics);
        for (Lettering word : painting.words()) {
            Painting.paintOutline(word, graphics);
        }
        graphics.dispose();
        return encode(image, scale * SVG_PIXELS_PER_INCH);
    }

    /** A grid of coloured cells, given row by row, as an image that can stand inside an SVG. */
    static String dataUrl(int columns, int rows, int[] colors) {
        Painting.stayHeadless();
        int across = Math.max(1, GRID_PIXELS / columns);
        int down = Math.max(1, GRID_PIXELS / rows);
        var image = new BufferedImage(columns * across, rows * down, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, colors[y / down * columns + x / across]);
            }
        }
        try {
            return "data:image/png;base64," + Base64.getEncoder().encodeToString(encode(image, SVG_PIXELS_PER_INCH));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The resolution is recorded so that a word processor places the picture at its intended size. */
    private static byte[] encode(BufferedImage image, double pixelsPerInch) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        IIOMetadata metadata = writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(image), null);
        String pixelsPerMetre = Long.toString(Math.round(pixelsPerInch * INCHES_PER_METRE));
        var resolution = new IIOMetadataNode("pHYs");
        resolution.setAttribute("pixelsPerUnitXAxis", pixelsPerMetre);
        resolution.setAttribute("pixelsPerUnitYAxis", pixelsPerMetre);
        resolution.setAttribute("unitSpecifier", "meter");
        var tree = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        tree.appendChild(resolution);
        metadata.mergeTree(metadata.getNativeMetadataFormatName(), tree);
        var bytes = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(new IIOImage(image, null, metadata));
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }
}
