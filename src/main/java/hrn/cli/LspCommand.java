package hrn.cli;

import hrn.lsp.Server;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "lsp", description = "Serve an editor: errors as you type, completion, help and formatting.")
final class LspCommand implements Subcommand {

    /** Some editors always pass this, and there is no other way to connect. */
    @Option(names = "--stdio", hidden = true)
    boolean stdio;

    /** Standard output is for the protocol alone, so the console is not used. */
    LspCommand(Console unused) {}

    @Override
    public Integer call() {
        // A stray line from any library would break the protocol.
        System.setOut(System.err);

        return Server.serve(System.in, new FileOutputStream(FileDescriptor.out)) ? SUCCEEDED : FAILED;
    }
}
