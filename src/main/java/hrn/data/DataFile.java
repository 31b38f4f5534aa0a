package hrn.data;

import hrn.base.Cancelled;
import hrn.base.Limits;
import hrn.base.Problem;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** The text of a file of data, and the name by which messages call it. */
public record DataFile(String name, String text) {
    public DataFile {
        text = text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** The hint says what to do if the bytes are not text in that encoding. */
    public static DataFile decoded(String name, byte[] content, Charset encoding, String hint) {
        ByteBuffer bytes = ByteBuffer.wrap(content);
        try {
            var file = new DataFile(name, encoding.newDecoder().decode(bytes).toString());
            int zero = file.text.indexOf(0);
            if (zero >= 0) {
                throw file.problemAt(zero, "there is a zero byte, so this is not plain " + encoding + " text", hint);
            }
            return file;
        } catch (CharacterCodingException e) {
            var sound = new DataFile(name, new String(content, 0, bytes.position(), encoding));
            throw sound.problemAt(sound.text.length(), "this is not " + encoding + " text", hint);
        }
    }

    /** The content itself, unless the name says that it is packed. */
    public static byte[] unpacked(String name, byte[] content) {
        String lowerCase = name.toLowerCase(Locale.ROOT);
        if (Stream.of(".bz", ".bz2", ".z", ".zip").anyMatch(lowerCase::endsWith)) {
            throw new Problem(
                    "`" + name + "` is packed in a way that hrn does not read", "unpack it, or pack it with gzip");
        } else if (!lowerCase.endsWith(".gz")) {
            return content;
        }
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(content))) {
            byte[] whole = new byte[unpackedSize(name, content)];
            in.readNBytes(whole, 0, whole.length);
            return whole;
        } catch (EOFException e) {
            throw new Problem("`" + name + "` is cut off");
        } catch (IOException e) {
            throw new Problem(
                    "`" + name + "` is damaged, or is not packed with gzip",
                    "if it is already unpacked, take .gz off its name");
        }
    }

    /** Measuring first refuses a huge file without filling the memory. */
    private static int unpackedSize(String name, byte[] content) throws IOException {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(content))) {
            byte[] scratch = new byte[1 << 16];
            int size = 0;
            for (int read = in.read(scratch); read >= 0; read = in.read(scratch)) {
                Cancelled.check();
                size += read;
                if (size > Limits.UNPACKED_BYTES) {
                    throw new Problem("`" + name + "` unpacks to more than the limit of "
                            + Limits.UNPACKED_BYTES / 1_000_000 + " MB");
                }
            }
            return size;
        }
    }

    String place(long line) {
        return "in " + name + ", line " + line + ": ";
    }

    Problem problem(long line, String reason, String hint) {
        return new Problem(place(line) + reason, hint);
    }

    /** The offset counts characters from 0. */
    Problem problemAt(int offset, String reason, String hint) {
        return problem((text.substring(0, offset) + ".").lines().count(), reason, hint);
    }

    /** A piece of a file, fit for a message. */
    static String cited(String piece) {
        int longest = 40;
        return "`"
                + (piece.length() > longest ? piece.substring(0, longest) + "..." : piece).replaceAll("\\p{Cntrl}", " ")
                + "`";
    }
}
