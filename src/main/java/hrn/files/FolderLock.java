package hrn.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps other commands out of a folder. The system lets go of it when a process dies, so none is ever left behind. */
final class FolderLock {
    /** Closing any channel to a file drops all this process's locks on it, so a second one must never be opened. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private FolderLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Empty if someone else has it. */
    static Optional<FolderLock> take(Path folder) throws IOException {
        Path file = folder.toRealPath().resolve("lock");
        if (!HELD.add(file)) {
            return Optional.empty();
        }
        FolderLock lock;
        try {
            lock = new FolderLock(
                    file,
                    FileChannel.open(
                            file, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS));
        } catch (IOException e) {
            HELD.remove(file);
            throw e;
        }
        if (lock.isGranted()) {
            return Optional.of(lock);
        }
        lock.release();
        return Optional.empty();
    }

    private boolean isGranted() {
        try {
            return channel.tryLock() != null;
        } catch (IOException noLocksHere) {
            // Some clusters' file systems have no locks, and hrn must still run there.
            return true;
        }
    }

    void release() {
        try {
            channel.close();
        } catch (IOException e) {
            throw TextFiles.unwritable(file, e);
        } finally {
            HELD.remove(file);
        }
    }
}
