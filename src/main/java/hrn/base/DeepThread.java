package hrn.base;

import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Threads with enough stack for the deepest script that hrn accepts. */
public final class DeepThread {
    private DeepThread() {}

    public static Thread of(Runnable work) {
        var thread = new Thread(null, work, "hrn", Limits.STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    }

    /** Does the work on such a thread. Interrupting the caller interrupts the work. */
    public static <T> T call(Supplier<T> work) {
        var task = new FutureTask<>(work::get);
        Thread thread = of(task);
        thread.start();
        while (true) {
            try {
                return task.get();
            } catch (InterruptedException e) {
                thread.interrupt();
            } catch (ExecutionException e) {
                if (e.getCause() instanceof RuntimeException failure) {
                    throw failure;
                }
                throw (Error) Objects.requireNonNull(e.getCause());
            }
        }
    }

    /** Waits however often it is interrupted, and then leaves the interruption standing. */
    public static void awaitEnd(Thread thread) {
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
