package hrn.files;

import hrn.base.Problem;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The one folder in which a script writes. One command has it at a time. Earlier results are moved aside before they
 * would be lost, and files that hrn did not write are never touched.
 */
public final class ResultsFolder {
    private static final String OWN = ".hrn";
    private static final String EARLIER = "earlier";

    /** The author of files that belong to no set of results, such as the REPL's. */
    private static final String NO_SCRIPT = "-";

    /** The author of files that the next command may simply replace. */
    private static final String PROVISIONAL = "?";

    private record Tenancy(FolderLock lock, Ledger ledger) {}

    private final Path folder;
    private final Consumer<String> notices;
    private final Set<String> written = ConcurrentHashMap.newKeySet();

    /** The marks of files that hold nothing of an earlier command's, and so may be written over. */
    private final Map<String, String> replaceable = new HashMap<>();

    private @Nullable Tenancy tenancy;
    private String author = NO_SCRIPT;
    private @Nullable String aside;

    /** The notices tell the user where earlier results have gone. */
    public ResultsFolder(Path folder, Consumer<String> notices) {
        this.folder = folder;
        this.notices = notices;
    }

    /** A file's name in its plainest form, or a Problem if a script may not write to it. */
    public static String confined(String name) {
        if (!isPlainlyInside(name)) {
            throw new Problem(
                    "`" + name + "` is not the name of a file inside the results folder",
                    "give a plain name, and choose the folder with --out");
        }
        String plain = key(name);
        if (("/" + plain).contains("/.")) {
            throw new Problem(
                    "`" + name + "` would be hidden, and scripts never write such files",
                    "give a name that does not start with a dot");
        }
        return plain;
    }

    /** Whether a name leads down from a folder, links apart. */
    public static boolean isPlainlyInside(String name) {
        Path relative = TextFiles.resolve(Path.of(""), name).normalize();
        return relative.getRoot() == null
                && !relative.startsWith("..")
                && !relative.toString().isBlank()
                && !name.endsWith("/")
                && name.chars().noneMatch(Character::isISOControl);
    }

    /** The same form as {@link #confined} gives, for a name that is only to be looked up. */
    public static String key(String name) {
        return TextFiles.withSlashes(TextFiles.resolve(Path.of(""), name).normalize());
    }

    /** Takes the folder for a script, whose files are one set of results. Writing takes it too, for no script. */
    public synchronized void takeFor(String script) {
        ledger();
        author = Ledger.mark(script.getBytes(StandardCharsets.UTF_8));
    }

    /** Lets other commands have the folder. */
    public synchronized void release() {
        Tenancy ending = tenancy;
        tenancy = null;
        author = NO_SCRIPT;
        aside = null;
        if (ending != null) {
            ending.lock().release();
        }
    }

    private Ledger ledger() {
        if (tenancy == null) {
            try {
                FolderLock lock = FolderLock.take(Files.createDirectories(place(OWN)))
                        .orElseThrow(() -> new Problem(
                                "another hrn command is using `" + folder + "`",
                                "wait until it ends, or give this one a folder of its own with --out"));
                try {
                    tenancy = new Tenancy(lock, new Ledger(place(OWN + "/files")));
                } finally {
                    if (tenancy == null) {
                        lock.release();
                    }
                }
            } catch (IOException e) {
                throw TextFiles.unwritable(folder, e);
            }
        }
        return tenancy.ledger();
    }

    /** Where a plain name is, unless there is a link on the way. */
    private Path place(String plain) {
        if (crossesLink(plain)) {
            throw new Problem(
                    "`" + folder.resolve(plain) + "` is reached through a link, and hrn never writes through one",
                    "remove the link, or choose another folder with --out");
        }
        return folder.resolve(plain);
    }

    private boolean crossesLink(String plain) {
        Path place = folder.resolve(plain);
        // Asking the parent's real path also catches the junctions of Windows.
        Path parent = Objects.requireNonNull(Path.of(".", plain).getParent());
        return Files.isSymbolicLink(place)
                || !TextFiles.identity(folder.resolve(parent))
                        .equals(TextFiles.identity(folder).resolve(parent).normalize());
    }

    /** A place for one of hrn's own files, which scripts can neither read nor write. Its folder exists. */
    public synchronized Path ownFile(String name) {
        ledger();
        Path file = place(OWN + "/" + name);
        try {
            Files.createDirectories(file.getParent());
        } catch (IOException e) {
            throw TextFiles.unwritable(file, e);
        }
        return file;
    }

    public synchronized void write(String name, byte[] content) {
        write(confined(name), content, author);
    }

    /** For a file that is not worth moving aside, such as the report of a command that did not finish. */
    public synchronized void writeProvisional(String name, byte[] content) {
        write(confined(name), content, PROVISIONAL);
    }

    private void write(String plain, byte[] content, String by) {
        Ledger ledger = ledger();
        Path file = place(plain);
        String mark = Ledger.mark(content);
        try {
            if (Files.exists(file)) {
                String present = Files.isRegularFile(file) ? Ledger.mark(file) : "";
                if (present.equals(mark) && Arrays.equals(Files.readAllBytes(file), content)) {
                    written.add(plain);
                    return;
                }
                makeWay(plain, present);
            }
            ledger.add(plain, mark, by);
        } catch (IOException e) {
            throw TextFiles.unwritable(file, e);
        }
        TextFiles.replace(file, content, folder.resolve(OWN).resolve("part"));
        replaceable.put(plain, mark);
        written.add(plain);
    }

    private void makeWay(String plain, String present) throws IOException {
        if (present.equals(replaceable.get(plain))) {
            return;
        }
        String itsAuthor = ledger().authorOf(plain, present)
                .orElseThrow(() -> new Problem(
                        "`" + folder.resolve(plain) + "` is in the way, and hrn replaces only files that it wrote and"
                                + " that have not been changed since",
                        "move or rename it, or choose another folder with --out"));
        if (itsAuthor.equals(PROVISIONAL)) {
            return;
        }
        Set<String> earlier = new TreeSet<>(Set.of(plain));
        // A script's tables, pictures and report make sense only together.
        for (String name : author.equals(NO_SCRIPT) ? Set.<String>of() : ledger().namesBy(author)) {
            if (!replaceable.containsKey(name) && authorOf(name).equals(Optional.of(author))) {
                earlier.add(name);
            }
        }
        moveAside(earlier, folder.resolve(plain));
    }

    /** Empty unless the file is there as hrn wrote it. */
    private Optional<String> authorOf(String name) throws IOException {
        return isPlainlyInside(name) && !crossesLink(name) && Files.isRegularFile(folder.resolve(name))
                ? ledger().authorOf(name, Ledger.mark(folder.resolve(name)))
                : Optional.empty();
    }

    private void moveAside(Set<String> names, Path dated) throws IOException {
        if (aside == null) {
            String stem = EARLIER + "/"
                    + LocalDateTime.ofInstant(Files.getLastModifiedTime(dated).toInstant(), ZoneId.systemDefault())
                            .format(DateTimeFormatter.ofPattern("yyyy-MM-dd_HH-mm-ss"));
            aside = freshName(stem, "", name -> Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS));
            notices.accept("earlier results that differ have been moved to " + place(aside));
        }
        Set<String> moved = new HashSet<>();
        for (String name : names) {
            Path from = folder.resolve(name);
            Path to = place(aside + "/" + name);
            Files.createDirectories(to.getParent());
            if (written.contains(name)) {
                // It came out the same this time, so it belongs to both sets.
                Path part = folder.resolve(OWN).resolve("part");
                Files.move(Files.copy(from, part, StandardCopyOption.REPLACE_EXISTING), to);
                replaceable.put(name, Ledger.mark(from));
            } else {
                Files.move(from, to);
                moved.add(name);
            }
        }
        ledger().forget(moved);
    }

    /** The first of stem + ending, stem_2 + ending and so on that is not taken. */
    public static String freshName(String stem, String ending, Predicate<String> isTaken) {
        String name = stem + ending;
        for (int number = 2; isTaken.test(name); number++) {
            name = stem + "_" + number + ending;
        }
        return name;
    }

    /** Whether something of the user's own has this name. */
    public synchronized boolean isUsers(String name) {
        try {
            return Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)
                    && authorOf(name).isEmpty();
        } catch (IOException unreadable) {
            return true;
        }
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

    public byte[] readBytes(String name) {
        return TextFiles.readBytes(place(key(name)), name);
    }
}
