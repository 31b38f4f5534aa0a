package hrn.workspace;

import hrn.base.Problem;
import hrn.base.Version;
import hrn.files.Checksum;
import hrn.files.DataFiles;
import hrn.files.TextFiles;
import hrn.files.Zips;
import hrn.interpreter.Unit;
import hrn.report.Event;
import hrn.runs.Progress;
import hrn.syntax.Stmt;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Runs a script, and puts it in one zip with all that it used and the checksums of its results. */
public final class Pack {
    private final Settings settings;
    private final ResultChecksums checksums = new ResultChecksums();
    private final Workspace workspace;
    private final Map<Path, byte[]> files = new TreeMap<>();

    /** The lowest folder that every name stays under, on all its way. */
    private Path top = Path.of("");

    public Pack(Settings settings, Consumer<Event> listener) {
        this.settings = settings;
        this.workspace = new Workspace(settings, checksums.andThen(listener));
    }

    public Progress progress() {
        return workspace.progress();
    }

    /** The zip gets this name in the results folder. */
    public Outcome make(Path script, String zip) {
        return workspace.run(script, Map.of(), unit -> {
            top = whole(unit.folder());
            // Imports that cannot be packed are found before any training.
            addSources(script, unit);
            workspace.interpreter().run(unit);
            workspace.data().seen().forEach(this::addData);
            if (workspace.results().hasWritten(zip)) {
                throw new Problem("the script writes a file `" + zip + "`, and the pack needs that name");
            }
            workspace.results().write(zip, zipped(script));
        });
    }

    private void addSources(Path script, Unit unit) {
        files.put(whole(script), bytesOf(unit));
        for (Unit user : unit.withImports()) {
            for (Stmt statement : user.script().statements()) {
                if (statement instanceof Stmt.Use use && use.isFile()) {
                    files.put(
                            follow(user.folder(), use.module().text()),
                            bytesOf(user.usedBy(use).orElseThrow()));
                }
            }
        }
    }

    private static byte[] bytesOf(Unit unit) {
        return unit.script().source().text().getBytes(StandardCharsets.UTF_8);
    }

    private void addData(DataFiles.Seen file) {
        Path place = follow(file.folder(), file.name());
        if (!file.checksum().equals(DataFiles.ABSENT)) {
            byte[] content = TextFiles.readBytes(place, file.name());
            if (!Checksum.of(content).equals(file.checksum())) {
                throw new Problem("`" + file.name() + "` changed while the script was running", "pack it again");
            }
            files.put(place, content);
        }
    }

    /** Where a name leads in a copy of the folders that has no links. */
    private Path follow(Path folder, String name) {
        Path route = Path.of(name);
        Path place = whole(folder);
        for (Path step : route.getRoot() == null ? route : List.<Path>of()) {
            place = place.resolve(step).normalize();
            while (!place.startsWith(top)) {
                top = Objects.requireNonNull(top.getParent());
            }
        }
        if (!TextFiles.identity(place).equals(TextFiles.identity(folder.resolve(name)))) {
            throw new Problem(
                    "`" + name + "` cannot be packed, as that name would not lead to it on another machine",
                    "put the file under the script's folder, and name it from there");
        }
        return place;
    }

    private static Path whole(Path path) {
        return path.toAbsolutePath().normalize();
    }

    private byte[] zipped(Path script) {
        Map<String, byte[]> entries = new TreeMap<>();
        Map<String, String> sums = new TreeMap<>();
        files.forEach((file, content) -> {
            entries.put(inPack(file), content);
            sums.put(inPack(file), Checksum.of(content));
        });
        var manifest = new Manifest(
                Version.number(),
                inPack(whole(script)),
                settings.seed(),
                settings.parameters(),
                settings.kernels(),
                sums,
                checksums.finish());
        if (entries.put(Manifest.NAME, manifest.bytes()) != null) {
            throw new Problem("the script reads a file `" + Manifest.NAME + "`, and the pack needs that name");
        }
        return Zips.of(entries);
    }

    private String inPack(Path file) {
        return TextFiles.withSlashes(top.relativize(file));
    }
}
