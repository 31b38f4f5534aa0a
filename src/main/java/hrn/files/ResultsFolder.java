package hrn.files;

import hrn.base.Problem;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The one folder in which a script writes. It is made when the first file is. */
public final class ResultsFolder {
    private final Path folder;
    private final Set<String> written = ConcurrentHashMap.newKeySet();

    public ResultsFolder(Path folder) {
        this.folder = folder;
    }

    public Path path() {
        return folder;
    }

    /** A file's name in its plainest form, or a Problem if it would lead out of the folder. */
    public static String confined(String name) {
        Path relative = TextFiles.resolve(Path.of(""), name).normalize();
        if (!isInside(relative) || name.endsWith("/")) {
            throw new Problem(
                    "`" + name + "` is not the name of a file inside the results folder",
                    "give a plain name, and choose the folder with --out");
        }
        return plain(relative);
    }

    /** The same form, for a name that is only to be looked up. */
    public static String key(String name) {
        return plain(TextFiles.resolve(Path.of(""), name).normalize());
    }

    private static String plain(Path relative) {
        return relative.toString().replace(java.io.File.separatorChar, '/');
    }

    private static boolean isInside(Path relative) {
        return relative.getRoot() == null
                && !relative.startsWith("..")
                && !relative.toString().isBlank();
    }

    public void write(String name, byte[] content) {
        String plain = confined(name);
        TextFiles.replace(folder.resolve(plain), content);
        written.add(plain);
    }

    /** Files left by earlier runs do not count: a script's results must not depend on them. */
    public boolean hasWritten(String name) {
        return written.contains(key(name));
    }

    public Set<String> written() {
        return Set.copyOf(written);
    }

    /** Treats all other files as left by an earlier run, so that their names are free again. */
    public void forgetAllBut(Set<String> names) {
        written.retainAll(names);
    }

    public boolean isUntouched() {
        return written.isEmpty();
    }

    public byte[] readBytes(String name) {
        return TextFiles.readBytes(folder.resolve(key(name)), name);
    }
}
