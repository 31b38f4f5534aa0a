package hrn.cli;

import hrn.base.Version;
import hrn.base.Words;
import hrn.workspace.Outcome;
import hrn.workspace.Verification;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "verify", description = "Run a pack again, and say whether the numbers match.")
final class VerifyCommand implements Subcommand {
    private final Console console;

    @Parameters(paramLabel = "ZIP", description = "A zip that `hrn pack` made.")
    Path zip = Path.of("");

    @Option(names = "--out", paramLabel = "DIR", description = "Keep the results in this folder.")
    @Nullable
    Path out;

    @Mixin
    ThreadsOption threads = new ThreadsOption();

    VerifyCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        Verification.Verdict verdict =
                Verification.of(zip, Optional.ofNullable(out), threads.count(), console::follow, console::show);
        if (!(verdict.outcome() instanceof Outcome.Finished)) {
            console.message(verdict.outcome().message() + zip + ": did not finish, so nothing was compared\n");
            return Subcommand.statusOf(verdict.outcome());
        }
        if (verdict.differing().isEmpty()) {
            console.print("the numbers match: " + Words.listing(verdict.matching(), "and") + "\n");
            return SUCCEEDED;
        }
        console.print("the numbers DIFFER: " + Words.listing(verdict.differing(), "and") + "\n");
        if (!verdict.packedBy().equals(Version.number())) {
            console.message(
                    "hint: it was packed by hrn " + verdict.packedBy() + ", and this is " + Version.number() + "\n");
        }
        console.message(
                out == null ? "hint: --out DIR keeps the results, to look at\n" : "results are in " + out + "\n");
        return FAILED;
    }
}
