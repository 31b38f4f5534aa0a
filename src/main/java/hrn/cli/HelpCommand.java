package hrn.cli;

import hrn.workspace.Help;
import hrn.workspace.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "help", description = "Explain a name of the language, or search the help.")
final class HelpCommand implements Subcommand {
    private static final int COLUMNS = 80;

    private final Console console;

    @Spec
    @Nullable
    CommandSpec spec;

    @Parameters(paramLabel = "NAME", description = "A name, or words to search for. With none, every name is listed.")
    List<String> words = new ArrayList<>();

    @Option(names = "--reference", description = "Print every entry, as Markdown.")
    boolean reference;

    HelpCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        String question = String.join(" ", words).strip();
        CommandLine command =
                Objects.requireNonNull(spec).parent().subcommands().get(question);
        if (reference) {
            console.print(Reference.markdown());
        } else if (question.isEmpty()) {
            console.print(Help.contents(COLUMNS)
                    + "\n`hrn help NAME` explains one of these, and `hrn --help` lists the commands.\n");
        } else if (command != null && Help.named(question).isEmpty()) {
            console.print(command.getUsageMessage());
        } else {
            console.print(Help.answer(question, COLUMNS));
        }
        return SUCCEEDED;
    }
}
