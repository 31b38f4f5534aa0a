package hrn.interpreter;

import hrn.report.Event;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that one run of an experiment gave. A run that failed still has what it printed first.
 *
 * @param readings the data files that it looked at
 */
record RunOutcome(
        int index,
        Set<Reading> readings,
        String subject,
        List<Recorder.Rows> rows,
        List<Event> events,
        Shortfalls shortfalls,
        @Nullable ScriptError failure) {
    record Reading(String name, String checksum) {}
}
