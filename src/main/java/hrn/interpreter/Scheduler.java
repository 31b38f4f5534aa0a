package hrn.interpreter;

import java.util.function.Consumer;

/** Works through an experiment's independent runs. The interpreter is handed one, and knows nothing of threads. */
public interface Scheduler {
    /** Runs are numbered from 0. Each gives the same result on any thread, at any time. */
    interface Runs<R> {
        String name();

        int count();

        R run(int index, Runner runner);
    }

    /** Hands over each result in run order, on the calling thread. The first failure in that order is thrown. */
    <R> void runAll(Runs<R> runs, Consumer<R> collector);

    /** For training outside any experiment. */
    Runner alone();
}
