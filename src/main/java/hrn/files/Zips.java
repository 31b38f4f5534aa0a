package hrn.files;

import hrn.base.Cancelled;
import hrn.base.Limits;
import hrn.base.Problem;
import hrn.base.Words;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Writes zip files, and reads ones that may come from anybody. */
public final class Zips {
    /** Equal files give an equal zip, whenever it is made. */
    private static final LocalDateTime DATE = LocalDateTime.of(2000, 1, 1, 0, 0);

    private Zips() {}

    public static byte[] of(Map<String, byte[]> files) {
        requireWithinLimits(
                files.size(),
                files.values().stream().mapToDouble(content -> content.length).sum(),
                "the pack");
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                var entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(DATE);
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void requireWithinLimits(int files, double bytes, String what) {
        if (files > Limits.PACKED_FILES) {
            throw new Problem(what + " holds more than the limit of " + Words.count(Limits.PACKED_FILES, "file"));
        }
        if (bytes > Limits.FILE_BYTES) {
            throw new Problem(what + " unpacks to more than the limit of 1 GB");
        }
    }

    /** Into an empty folder. It makes only plain files, and none outside the folder. */
    public static void unpack(Path file, Path folder) {
        if (!Files.isRegularFile(file)) {
            throw new Problem("there is no file `" + file + "`");
        }
        try (var zip = new ZipFile(file.toFile())) {
            requireWithinLimits(
                    zip.size(), zip.stream().mapToDouble(ZipEntry::getSize).sum(), "`" + file + "`");
            for (ZipEntry entry :
                    zip.stream().filter(each -> !each.isDirectory()).toList()) {
                Cancelled.check();
                if (!ResultsFolder.isPlainlyInside(entry.getName())) {
                    throw new Problem("`" + file + "` holds a file whose name leads out of it");
                }
                try (InputStream in = zip.getInputStream(entry)) {
                    // Reading no more than the stated size holds a zip that lies to the limit too.
                    byte[] content = in.readNBytes((int) entry.getSize());
                    var sum = new CRC32();
                    sum.update(content);
                    if (in.read() >= 0 || sum.getValue() != entry.getCrc()) {
                        throw new ZipException();
                    }
                    TextFiles.replace(folder.resolve(ResultsFolder.key(entry.getName())), content);
                }
            }
        } catch (IOException | IllegalArgumentException damage) {
            throw new Problem("`" + file + "` is not a zip file, or is cut off or damaged", "ask for another copy");
        }
    }
}
