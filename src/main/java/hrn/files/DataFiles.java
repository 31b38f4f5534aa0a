package hrn.files;

import hrn.base.Problem;
import hrn.base.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The files that scripts read and did not write: which are within reach, and what those that were read held. */
public final class DataFiles {
    /** Stands for the checksum of a file that is not there. */
    public static final String ABSENT = "absent";

    /** A file as it was named, from the folder of the script or module that named it. */
    public record Seen(Path folder, String name, String checksum) {}

    private final List<Path> allowed;
    private final Set<Seen> seen = ConcurrentHashMap.newKeySet();

    /** Scripts may read under these folders as well as under their own. */
    public DataFiles(List<Path> allowed) {
        this.allowed = allowed;
    }

    /** Where a name leads from the folder, or a Problem if that is out of reach for the script that lives in `home`. */
    public Path locate(Path home, Path folder, String name) {
        Path named = TextFiles.resolve(folder, name);
        Path real = TextFiles.identity(named);
        List<Path> roots = Stream.concat(Stream.of(home), allowed.stream())
                .map(TextFiles::identity)
                .filter(real::startsWith)
                .toList();
        if (roots.isEmpty()) {
            throw new Problem(
                    "`" + name + "` is outside the folders that this script may read",
                    "put the file beside the script, or if you trust the script, add --allow-read "
                            + Words.shellWord(String.valueOf(Objects.requireNonNullElse(real.getParent(), real))));
        }
        if (roots.stream().allMatch(root -> isHidden(real, root))) {
            throw new Problem("`" + name + "` is hidden or in a hidden folder, and scripts never read such files");
        }
        if (Files.exists(real) && !Files.isRegularFile(real) && !Files.isDirectory(real)) {
            throw new Problem("`" + name + "` is a device or a pipe, not a file");
        }
        return named;
    }

    private static boolean isHidden(Path file, Path root) {
        return Stream.iterate(file, part -> !part.equals(root), Path::getParent)
                .anyMatch(part ->
                        part.toFile().getName().startsWith(".") || part.toFile().isHidden());
    }

    /** Of what is at a place that {@link #locate} gave. */
    public static String checksum(Path file, String shownName) {
        return Files.isRegularFile(file) ? Checksum.of(TextFiles.readBytes(file, shownName)) : ABSENT;
    }

    public void note(Seen file) {
        seen.add(file);
    }

    /** All that results so far depend on, in no order. */
    public Set<Seen> seen() {
        return Set.copyOf(seen);
    }
}
