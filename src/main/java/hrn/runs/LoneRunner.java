package hrn.runs;

import hrn.base.Numbers;
import hrn.base.Words;
import hrn.engine.Job;
import hrn.interpreter.Runner;
import java.util.Optional;
import java.util.function.Supplier;

/** Trains on the calling thread, for a `train` outside any experiment. */
final class LoneRunner implements Runner, Job.Listener {
    private final Progress progress;
    private final Supplier<Optional<Progress.Snapshot>> snapshot = this::snapshot;

    // The display reads these without a lock, as a stale value costs it nothing.
    private Object training = this;
    private long done;
    private long limit = 1;
    private double error = Double.NaN;
    private boolean mayEndEarly;
    private boolean busy;
    private long doneWhenShown;

    LoneRunner(Progress progress) {
        this.progress = progress;
    }

    @Override
    public void run(Job job, long done, long limit, boolean mayEndEarly) {
        this.training = job.training();
        this.done = done;
        this.limit = limit;
        this.mayEndEarly = mayEndEarly;
        progress.follow(snapshot);
        busy = true;
        try {
            job.runAlone(this);
        } finally {
            busy = false;
        }
    }

    @Override
    public void advanced(long trials, double lastError) {
        done += trials;
        error = lastError;
    }

    private Optional<Progress.Snapshot> snapshot() {
        boolean moving = busy || (done != doneWhenShown && done < limit);
        doneWhenShown = done;
        String detail = Words.grouped((double) done) + " of " + (mayEndEarly ? "at most " : "")
                + Words.count(limit, "trial") + (Double.isNaN(error) ? "" : ", error " + Numbers.show(error, 3));
        return moving
                ? Optional.of(new Progress.Snapshot(
                        training, "training", (double) done / (double) limit, detail, !mayEndEarly))
                : Optional.empty();
    }
}
