package hrn.cli;

import hrn.base.DeepThread;
import hrn.base.Problem;
import hrn.files.TextFiles;
import hrn.syntax.Formatter;
import hrn.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "fmt", description = "Give scripts their usual spacing and indentation.")
final class FmtCommand implements Subcommand {
    private final Console console;

    @Option(names = "--check", description = "Change nothing, and fail if a script is not formatted.")
    boolean check;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "The scripts.")
    List<Path> files = new ArrayList<>();

    FmtCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        int status = SUCCEEDED;
        for (Path file : files) {
            try {
                status = Math.max(status, format(file));
            } catch (Problem problem) {
                console.message(Workspace.render(problem));
                status = REJECTED;
            }
        }
        return status;
    }

    private int format(Path file) {
        String stored = TextFiles.read(file, file.toString());
        Formatter.Result result = DeepThread.call(() -> Formatter.format(file.toString(), stored));
        if (result instanceof Formatter.Refused refused) {
            console.message(Workspace.render(refused.mistakes()) + file + ": left as it is\n");
            return REJECTED;
        }
        String text = ((Formatter.Formatted) result).text();
        if (text.equals(stored)) {
            return SUCCEEDED;
        } else if (check) {
            console.message(file + ": not formatted\n");
            return FAILED;
        }
        TextFiles.rewrite(file, text);
        console.message(file + ": formatted\n");
        return SUCCEEDED;
    }
}
