package hrn.cli;

import hrn.base.Numbers;
import hrn.base.Problem;
import hrn.base.Words;
import hrn.engine.KernelChoice;
import hrn.files.TextFiles;
import hrn.workspace.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of the commands that run a user's script. */
final class RunOptions {
    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The folder for results (default: results/<script name>).")
    @Nullable
    Path out;

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "Replace the value of a `parameter` line.")
    Map<String, String> parameters = new LinkedHashMap<>();

    @Option(names = "--seed", paramLabel = "N", description = "Replace the script's seed.")
    @Nullable
    Long seed;

    @Mixin
    ThreadsOption threads = new ThreadsOption();

    @Option(
            names = "--kernels",
            paramLabel = "simd|ejml",
            description = "Vector arithmetic (the default), or its slower plain twin.")
    KernelChoice kernels = KernelChoice.SIMD;

    @Option(names = "--fresh", description = "Run everything again, and reuse no stored runs.")
    boolean fresh;

    @Option(names = "--allow-read", paramLabel = "DIR", description = "Let the script read data under this folder too.")
    List<Path> readable = new ArrayList<>();

    static String stem(Path script) {
        return String.valueOf(script.getFileName()).replaceFirst("(?<=[^.])\\.[^.]*$", "");
    }

    Settings settings(Path results) {
        if (seed != null && !Numbers.isWhole(seed.doubleValue())) {
            throw new Problem("--seed can have at most 15 digits");
        }
        for (Path folder : readable) {
            if (!Files.isDirectory(folder)) {
                throw new Problem("--allow-read takes a folder, and `" + folder + "` is not one");
            }
        }
        return new Settings(
                results,
                seed == null ? OptionalLong.empty() : OptionalLong.of(seed),
                parameters,
                threads.count(),
                kernels,
                readable,
                fresh);
    }

    Path resultsOf(Path script) {
        if (out != null) {
            return out;
        }
        // The link may have come with the script, so only the user's own --out is followed through one.
        Path usual = Path.of("results", stem(script));
        if (!TextFiles.identity(usual).equals(TextFiles.identity(Path.of("")).resolve(usual))) {
            throw new Problem(
                    "`" + usual + "` leads through a link to " + TextFiles.identity(usual),
                    "if results should go there, say so with --out " + Words.shellWord(usual.toString()));
        }
        return usual;
    }
}
