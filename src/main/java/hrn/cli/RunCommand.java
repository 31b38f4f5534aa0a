package hrn.cli;

import hrn.workspace.Outcome;
import hrn.workspace.Workspace;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "run", description = "Check a script and run it.")
final class RunCommand implements Subcommand {
    private final Console console;

    @Parameters(paramLabel = "FILE", description = "The script.")
    Path file = Path.of("");

    @Option(
            names = {"--interactive", "-i"},
            description = "End in the REPL, with the script's values.")
    boolean interactive;

    @Mixin
    RunOptions options = new RunOptions();

    RunCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        Path results = options.resultsOf(file);
        if (interactive) {
            return ReplCommand.converse(console, options.settings(results), Optional.of(file));
        }
        var workspace = new Workspace(options.settings(results), console::show);
        console.follow(workspace.progress());
        Outcome outcome = workspace.run(file);
        console.message(outcome instanceof Outcome.Finished ? "results are in " + results + "\n" : outcome.message());
        return Subcommand.statusOf(outcome);
    }
}
