package hrn.repl;

import hrn.base.Problem;
import hrn.base.Spelling;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What can follow a colon. */
enum Command {
    HELP("[NAME or WORDS]", "explain a name, search the help, or with `topics`, list every name"),
    VARS("", "list your variables and definitions"),
    LOAD("FILE", "run a script here, and keep its values"),
    SAVE("FILE", "write what has succeeded as a script; :save! replaces a file"),
    RESET("", "forget everything, and start the random numbers again"),
    QUIT("", "leave (so does Ctrl-D)");

    final String argument;
    final String purpose;

    Command(String argument, String purpose) {
        this.argument = argument;
        this.purpose = purpose;
    }

    String word() {
        return ":" + name().toLowerCase(Locale.ROOT);
    }

    /** A command may be cut short, as in `:q`. */
    static Optional<Command> find(String typed) {
        return Stream.of(values())
                .filter(command -> command.word().startsWith(typed))
                .findFirst();
    }

    static Command of(String typed) {
        return find(typed)
                .orElseThrow(() -> new Problem(
                        "there is no command `" + typed + "`",
                        Spelling.hintOrList(
                                typed, Stream.of(values()).map(Command::word).toList(), "the commands are")));
    }

    static boolean starts(String line) {
        return line.stripLeading().startsWith(":") || line.stripLeading().startsWith("?");
    }
}
