package hrn.interpreter;

import hrn.base.Problem;
import hrn.data.Text;
import hrn.data.Unpacker;
import hrn.files.RecordLog;
import hrn.files.ResultsFolder;
import hrn.files.TextFiles;
import java.io.File;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The finished runs of one experiment, in a log that is named after its lineage. They may be in any order. */
final class StoredRuns implements AutoCloseable {
    private static final Duration KEPT_UNUSED = Duration.ofDays(30);

    private final Lineage lineage;
    private final Inputs inputs;
    private final int count;
    private final Map<String, Text> shared = new HashMap<>();
    private final Map<String, String> checksums = new HashMap<>();
    private final RecordLog log;

    /** Where each run that can be reused is in the log, or 0. It stays empty if there are none. */
    private long[] positions = new long[0];

    StoredRuns(ResultsFolder results, Lineage lineage, Inputs inputs, int count, boolean fresh) {
        this.lineage = lineage;
        this.inputs = inputs;
        this.count = count;
        Path path = results.ownFile("runs/" + lineage.key());
        if (fresh) {
            TextFiles.delete(path);
        }
        this.log = RecordLog.open(path, RunFormat.HEADING, this::consider);
        forgetUnused(path.toFile());
    }

    /** Each edit above an experiment starts another log, so they would pile up without end. */
    private static void forgetUnused(File inUse) {
        long now = System.currentTimeMillis();
        inUse.setLastModified(now);
        Stream.ofNullable(inUse.getParentFile().listFiles())
                .flatMap(Stream::of)
                .filter(other -> other.getName().length() == inUse.getName().length()
                        && now - other.lastModified() > KEPT_UNUSED.toMillis())
                .forEach(File::delete);
    }

    private void consider(ByteBuffer record, long position) {
        try {
            var in = new Unpacker(record, shared);
            int index = Objects.checkIndex(in.index(), count);
            if (RunFormat.readings(in).stream().allMatch(this::isCurrent)) {
                positions = positions.length == 0 ? new long[count] : positions;
                positions[index] = position;
            }
        } catch (RuntimeException unusable) {
            // The run is done again, and then says what is wrong with any file that it can no longer read.
        }
    }

    private boolean isCurrent(RunOutcome.Reading reading) {
        return checksums.computeIfAbsent(reading.name(), inputs::checksum).equals(reading.checksum());
    }

    boolean has(int index) {
        return index < positions.length && positions[index] != 0;
    }

    RunOutcome read(int index) {
        ByteBuffer record = log.read(positions[index]);
        try {
            return RunFormat.read(new Unpacker(record, shared), lineage);
        } catch (RuntimeException damaged) {
            throw new Problem("the stored runs of this experiment are damaged", "--fresh runs them all again");
        }
    }

    /** Any thread may call this. */
    void add(RunOutcome run) {
        log.append(RunFormat.write(run, lineage));
    }

    @Override
    public void close() {
        log.close();
    }
}
