package hrn.cli;

import hrn.base.Problem;
import hrn.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Report every mistake that can be found without running.")
final class CheckCommand implements Subcommand {
    private final Console console;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "The scripts.")
    List<Path> files = new ArrayList<>();

    CheckCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        int status = SUCCEEDED;
        for (Path file : files) {
            String mistakes;
            try {
                mistakes = Workspace.render(Workspace.check(Workspace.read(file), file));
            } catch (Problem problem) {
                mistakes = Workspace.render(problem);
            }
            console.message(mistakes.isEmpty() ? file + ": no mistakes found\n" : mistakes);
            status = mistakes.isEmpty() ? status : REJECTED;
        }
        return status;
    }
}
