package hrn.cli;

import hrn.base.Problem;
import picocli.CommandLine.Option;

/** For every command that runs a script. */
final class ThreadsOption {
    private static final int MOST = 1024;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many cores to use (default: all). It changes no result.")
    int threads = Runtime.getRuntime().availableProcessors();

    int count() {
        if (threads < 1 || threads > MOST) {
            throw new Problem("--threads must be from 1 to " + MOST + ", but it is " + threads);
        }
        return threads;
    }
}
