package hrn.runs;

import hrn.interpreter.Runner;
import hrn.interpreter.Scheduler;
import java.util.Optional;
import java.util.function.Consumer;

/** Works through an experiment's runs on this machine's cores. */
public final class ThreadScheduler implements Scheduler {
    private final int threads;
    private final Progress progress;
    private final Runner alone;

    public ThreadScheduler(int threads, Progress progress) {
        this.threads = threads;
        this.progress = progress;
        this.alone = new LoneRunner(progress);
    }

    @Override
    public Runner alone() {
        return alone;
    }

    @Override
    public <R> void runAll(Runs<R> runs, Consumer<R> collector) {
        var crew = new Crew<>(runs, threads);
        progress.follow(() -> Optional.of(crew.snapshot()));
        try {
            for (int index = 0; index < runs.count(); index++) {
                collector.accept(crew.await(index));
            }
        } finally {
            crew.dismiss();
            progress.rest();
        }
    }
}
