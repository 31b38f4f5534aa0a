package hrn.repl;

import hrn.report.Event;
import hrn.runs.Progress;

/** Where the REPL's words go. Text ends with its own line break. */
public interface Screen {
    /** A result. */
    void print(String text);

    /** An error or a remark. */
    void message(String text);

    /** Shows an event as it would be shown for a script. */
    void show(Event event);

    void follow(Progress progress);
}
