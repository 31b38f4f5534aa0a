package hrn.workspace;

/** How running a script ended. */
public sealed interface Outcome {
    record Finished() implements Outcome {}

    /** It did not start. The message ends with a line break. */
    record Rejected(String message) implements Outcome {}

    /** It stopped part of the way. The message ends with a line break. */
    record Failed(String message) implements Outcome {}

    record Interrupted() implements Outcome {}

    /** What to tell the user, which is empty if all went well. */
    default String message() {
        return this instanceof Interrupted ? "interrupted\n" : "";
    }
}
