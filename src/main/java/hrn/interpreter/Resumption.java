package hrn.interpreter;

import hrn.base.Cancelled;
import hrn.base.Words;
import hrn.report.Event;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Works through an experiment by scheduling only the runs that are not stored, and storing each as it ends. */
final class Resumption implements Scheduler.Runs<RunOutcome> {
    private final Scheduler.Runs<RunOutcome> all;
    private final StoredRuns stored;
    private final int[] missing;
    private int next;

    Resumption(Scheduler.Runs<RunOutcome> all, StoredRuns stored) {
        this.all = all;
        this.stored = stored;
        this.missing = IntStream.range(0, all.count())
                .filter(index -> !stored.has(index))
                .toArray();
    }

    @Override
    public String name() {
        return all.name();
    }

    @Override
    public int count() {
        return missing.length;
    }

    @Override
    public RunOutcome run(int position, Runner runner) {
        RunOutcome outcome = all.run(missing[position], runner);
        if (outcome.failure() == null) {
            stored.add(outcome);
        }
        return outcome;
    }

    /** Hands over every run in order, whether stored or new. */
    void runAll(Scheduler scheduler, Effects effects, Consumer<RunOutcome> collector) {
        if (missing.length < all.count()) {
            effects.emit(new Event.Notice("`" + name() + "`: reusing " + Words.grouped(all.count() - missing.length)
                    + " of " + Words.count(all.count(), "run") + " from before (--fresh runs all again)"));
        }
        collectStored(collector);
        scheduler.runAll(this, outcome -> {
            collector.accept(outcome);
            next++;
            collectStored(collector);
        });
    }

    private void collectStored(Consumer<RunOutcome> collector) {
        while (stored.has(next)) {
            Cancelled.check();
            collector.accept(stored.read(next++));
        }
    }
}
