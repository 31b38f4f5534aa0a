package hrn.interpreter;

import hrn.files.TextFiles;
import hrn.report.Event;

/** What a builtin may do beyond giving a value. Failures are Problems. */
public interface Effects {
    void emit(Event event);

    /** The content of a file that this run has written, or else of one beside the script. Do not change it. */
    byte[] readBytes(String name);

    default String read(String name) {
        return TextFiles.decode(readBytes(name), name);
    }

    /** For formats with optional files. Results depend on the answer as they do on a file's content. */
    boolean exists(String name);

    /** Writes a file in the results folder. */
    void write(String name, byte[] content);

    /** A name such as "list_length.svg" or "list_length_2.svg" that nothing has been written to. */
    String freshName(String stem, String extension);
}
