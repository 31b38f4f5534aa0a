package hrn.cli;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "completion", description = "Print a script that lets bash and zsh complete hrn's commands.")
final class CompletionCommand implements Subcommand {
    private final Console console;

    @Spec
    @Nullable
    CommandSpec spec;

    CompletionCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        console.print(
                AutoComplete.bash("hrn", Objects.requireNonNull(spec).root().commandLine()));
        return SUCCEEDED;
    }
}
