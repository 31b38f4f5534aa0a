package hrn.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/**
 * The list of what hrn has written in a results folder. A file is listed before it is written, and with a mark of its
 * content, so that after any crash hrn still knows its own files, and never takes one that the user has edited for one.
 */
final class Ledger {
    private static final String HEADING = "hrn files 1";

    private record Version(String name, String mark) {}

    private final Path file;
    private final Map<Version, String> authors = new LinkedHashMap<>();

    Ledger(Path file) throws IOException {
        this.file = file;
        List<String> lines = Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
                        .lines()
                        .toList()
                : List.of();
        if (lines.isEmpty() || !lines.get(0).equals(HEADING)) {
            rewrite();
            return;
        }
        for (String line : lines) {
            String[] fields = line.split("\t", -1);
            if (fields.length == 3) {
                authors.put(new Version(fields[2], fields[0]), fields[1]);
            }
        }
    }

    static String mark(byte[] content) {
        var sum = new CRC32C();
        sum.update(content);
        return content.length + "-" + sum.getValue();
    }

    static String mark(Path file) throws IOException {
        try (var in = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
            return in.transferTo(OutputStream.nullOutputStream()) + "-"
                    + in.getChecksum().getValue();
        }
    }

    /** Empty if hrn never wrote this content under this name. */
    Optional<String> authorOf(String name, String mark) {
        return Optional.ofNullable(authors.get(new Version(name, mark)));
    }

    Set<String> namesBy(String author) {
        Set<String> names = new TreeSet<>();
        authors.forEach((version, by) -> {
            if (by.equals(author)) {
                names.add(version.name());
            }
        });
        return names;
    }

    void add(String name, String mark, String author) throws IOException {
        var version = new Version(name, mark);
        if (!author.equals(authors.get(version))) {
            Files.writeString(file, line(version, author), StandardOpenOption.APPEND);
            authors.put(version, author);
        }
    }

    void forget(Set<String> names) {
        authors.keySet().removeIf(version -> names.contains(version.name()));
        rewrite();
    }

    private void rewrite() {
        var text = new StringBuilder(HEADING);
        authors.forEach((version, author) -> text.append(line(version, author)));
        TextFiles.replace(file, text.toString().getBytes(StandardCharsets.UTF_8));
    }

    /** The line break comes first, so that a line that was cut off cannot spoil the next. */
    private static String line(Version version, String author) {
        return "\n" + version.mark() + "\t" + author + "\t" + version.name();
    }
}
