package hrn.interpreter;

import hrn.base.Words;
import hrn.report.Event;
import hrn.syntax.Span;
import java.util.LinkedHashMap;
import java.util.Map;

/** Counts how often each `until` was not reached, so that capped networks do not slip into a mean unseen. */
final class Shortfalls {
    record Tally(long missed, long all) {
        Tally plus(Tally other) {
            return new Tally(missed + other.missed, all + other.all);
        }
    }

    private final Map<Span, Tally> tallies = new LinkedHashMap<>();

    void count(Span until, boolean reached) {
        add(until, new Tally(reached ? 0 : 1, 1));
    }

    void add(Span until, Tally tally) {
        tallies.merge(until, tally, Tally::plus);
    }

    Map<Span, Tally> tallies() {
        return tallies;
    }

    void addAll(Shortfalls others) {
        others.tallies.forEach(this::add);
    }

    /** Warns of those so far, and starts counting again. */
    void report(Effects effects, String where) {
        tallies.forEach((until, tally) -> {
            if (tally.missed() > 0) {
                effects.emit(new Event.Warning(
                        where + "`until " + until.text().replaceAll("\\s+", " ") + "` was not reached in "
                                + Words.grouped((double) tally.missed()) + " of " + Words.count(tally.all(), "training")
                                + " (" + until.source().name() + ":" + until.line() + ")"));
            }
        });
        tallies.clear();
    }
}
