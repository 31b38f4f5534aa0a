package hrn.report;

import hrn.base.Problem;
import hrn.data.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** The kinds of file that a picture can be written as. */
public enum Format {
    SVG,
    PNG,
    PDF;

    /** The format that a file's name asks for. */
    public static Format of(String file) {
        for (Format format : values()) {
            if (file.toUpperCase(Locale.ROOT).endsWith("." + format)) {
                return format;
            }
        }
        throw new Problem(
                "a picture's file must end in `.svg`, `.png` or `.pdf`, but it is " + new Text(file).quoted(),
                "the ending chooses the format");
    }

    /** The content of the file, given what {@link Picture#svg} drew. */
    public byte[] bytes(String svg) {
        try {
            return switch (this) {
                case SVG -> svg.getBytes(StandardCharsets.UTF_8);
                case PNG -> Png.of(new Painting(svg));
                case PDF -> Pdf.of(new Painting(svg));
            };
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
