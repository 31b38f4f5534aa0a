package hrn.cli;

import hrn.base.Numbers;
import hrn.base.Problem;
import hrn.engine.KernelChoice;
import hrn.workspace.Settings;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that `run` and `test` share. */
final class RunOptions {
    private static final int MOST_THREADS = 1024;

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

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many cores to use (default: all). It changes no result.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--kernels",
            paramLabel = "simd|ejml",
            description = "Vector arithmetic (the default), or its slower plain twin.")
    KernelChoice kernels = KernelChoice.SIMD;

    static String stem(Path script) {
        return String.valueOf(script.getFileName()).replaceFirst("(?<=[^.])\\.[^.]*$", "");
    }

    Settings settings(Path results) {
        if (threads < 1 || threads > MOST_THREADS) {
            throw new Problem("--threads must be from 1 to " + MOST_THREADS + ", but it is " + threads);
        }
        if (seed != null && !Numbers.isWhole(seed.doubleValue())) {
            throw new Problem("--seed can have at most 15 digits");
        }
        return new Settings(
                results, seed == null ? OptionalLong.empty() : OptionalLong.of(seed), parameters, threads, kernels);
    }

    Path resultsOf(Path script) {
        return out != null ? out : Path.of("results", stem(script));
    }
}
