package hrn.workspace;

import hrn.base.Problem;
import hrn.data.Json;
import hrn.data.None;
import hrn.data.Num;
import hrn.data.RecordValue;
import hrn.data.Text;
import hrn.data.Value;
import hrn.engine.KernelChoice;
import hrn.files.TextFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;

/**
 * What a pack says of itself, as docs/results.md describes. Paths have slashes and lead from the top of the pack.
 *
 * @param files the checksum of each packed file
 * @param results the checksum of each result
 */
record Manifest(
        String hrnVersion,
        String script,
        OptionalLong seed,
        Map<String, String> parameters,
        KernelChoice kernels,
        Map<String, String> files,
        Map<String, String> results) {
    static final String NAME = "hrn-pack.json";

    private static final String FORMAT = "hrn pack";
    private static final int VERSION = 1;

    byte[] bytes() {
        Map<String, Value> fields = new LinkedHashMap<>();
        fields.put("format", new Text(FORMAT));
        fields.put("version", new Num(VERSION));
        fields.put("hrn", new Text(hrnVersion));
        fields.put("script", new Text(script));
        fields.put("seed", seed.isPresent() ? new Num((double) seed.getAsLong()) : None.NONE);
        fields.put("parameters", record(parameters));
        fields.put("kernels", new Text(kernels.word()));
        fields.put("files", record(files));
        fields.put("results", record(results));
        return (Json.write(RecordValue.of(fields)) + "\n").getBytes(StandardCharsets.UTF_8);
    }

    private static RecordValue record(Map<String, String> texts) {
        Map<String, Value> fields = new TreeMap<>();
        texts.forEach((name, text) -> fields.put(name, new Text(text)));
        return RecordValue.of(fields);
    }

    /** From the folder into which the zip was unpacked. */
    static Manifest read(Path folder, Path zip) {
        Path file = folder.resolve(NAME);
        if (!Files.isRegularFile(file)) {
            throw new Problem("`" + zip + "` was not made by `hrn pack`: it has no " + NAME);
        }
        Problem damaged = new Problem("the " + NAME + " in `" + zip + "` is damaged", "ask for another copy");
        if (!(Json.read(TextFiles.read(file, NAME)).orElse(None.NONE) instanceof RecordValue fields
                && fields.find("format").equals(Optional.of(new Text(FORMAT)))
                && fields.find("version").orElse(None.NONE) instanceof Num version)) {
            throw damaged;
        }
        if (version.value() > VERSION) {
            throw new Problem(
                    "`" + zip + "` is in version " + version.show() + " of the pack format, and this hrn reads up to "
                            + VERSION,
                    "verify it with a newer hrn");
        }
        try {
            return new Manifest(
                    text(fields.field("hrn")),
                    text(fields.field("script")),
                    fields.field("seed") instanceof Num seed
                            ? OptionalLong.of((long) seed.value())
                            : OptionalLong.empty(),
                    texts(fields.field("parameters")),
                    KernelChoice.valueOf(text(fields.field("kernels")).toUpperCase(Locale.ROOT)),
                    texts(fields.field("files")),
                    texts(fields.field("results")));
        } catch (Problem | ClassCastException | IllegalArgumentException e) {
            throw damaged;
        }
    }

    private static String text(Value value) {
        return ((Text) value).value();
    }

    private static Map<String, String> texts(Value record) {
        Map<String, String> texts = new TreeMap<>();
        ((RecordValue) record).asMap().forEach((name, value) -> texts.put(name, text(value)));
        return texts;
    }
}
