package hrn.workspace;

import hrn.base.Problem;
import hrn.files.DataFiles;
import hrn.files.ResultsFolder;
import hrn.files.TemporaryFolder;
import hrn.files.Zips;
import hrn.report.Event;
import hrn.runs.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Runs a pack afresh, as any stranger's script is run, and compares its results with the packed checksums. */
public final class Verification {
    /**
     * What came of it. The lists are empty unless it finished.
     *
     * @param packedBy the version of hrn that made the pack
     */
    public record Verdict(Outcome outcome, List<String> matching, List<String> differing, String packedBy) {}

    private Verification() {}

    /** A Problem if the zip is not a whole pack. Results are thrown away, unless a folder is given for them. */
    public static Verdict of(
            Path zip, Optional<Path> out, int threads, Consumer<Progress> display, Consumer<Event> notices) {
        try (var scratch = TemporaryFolder.make()) {
            Path top = scratch.path().resolve("pack");
            Zips.unpack(zip, top);
            Manifest manifest = Manifest.read(top, zip);
            requireWhole(manifest, top, zip);
            var checksums = new ResultChecksums();
            var workspace = new Workspace(
                    new Settings(
                            out.orElse(scratch.path().resolve("results")),
                            manifest.seed(),
                            manifest.parameters(),
                            threads,
                            manifest.kernels(),
                            List.of(top),
                            true),
                    event -> (event instanceof Event.Notice ? notices : checksums).accept(event));
            display.accept(workspace.progress());
            Outcome outcome = workspace.run(top.resolve(manifest.script()));
            return outcome instanceof Outcome.Finished
                    ? compare(manifest, checksums.finish())
                    : new Verdict(outcome, List.of(), List.of(), manifest.hrnVersion());
        }
    }

    private static void requireWhole(Manifest manifest, Path top, Path zip) {
        Stream.concat(Stream.of(manifest.script()), manifest.files().keySet().stream())
                .forEach(name -> {
                    if (!ResultsFolder.isPlainlyInside(name)
                            || !DataFiles.checksum(top.resolve(name), name)
                                    .equals(manifest.files().get(name))) {
                        throw new Problem(
                                "`" + name + "` in `" + zip + "` is missing, or has been changed since it was packed");
                    }
                });
    }

    private static Verdict compare(Manifest manifest, Map<String, String> found) {
        List<String> matching = new ArrayList<>();
        List<String> differing = new ArrayList<>();
        Set<String> names = new TreeSet<>(found.keySet());
        names.addAll(manifest.results().keySet());
        for (String name : names) {
            (Objects.equals(found.get(name), manifest.results().get(name)) ? matching : differing)
                    .add(name.equals(ResultChecksums.PRINTED) ? "what is printed" : name);
        }
        return new Verdict(new Outcome.Finished(), matching, differing, manifest.hrnVersion());
    }
}
