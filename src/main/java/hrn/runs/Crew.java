package hrn.runs;

import hrn.base.Cancelled;
import hrn.base.DeepThread;
import hrn.base.Words;
import hrn.engine.Job;
import hrn.interpreter.Runner;
import hrn.interpreter.Scheduler;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * The threads of one experiment. Each live run has a thread of its own, which parks in `train` while jobs of the same
 * form gather, and only so many compute at once. No result depends on how jobs come to be grouped.
 */
final class Crew<R> {
    /** With fewer runs than this for each thread, sharing them out gains more than putting them side by side. */
    private static final int FEWEST_RUNS_EACH = 4;

    /** Enough for a full group on each thread while another gathers. */
    private static final int LIVE_RUNS_EACH = 32;

    private static final long PATIENCE_MILLIS = 20;

    private record Ending<R>(@Nullable R result, @Nullable Throwable failure) {}

    private final Scheduler.Runs<R> runs;
    private final int threads;
    private final boolean gathers;
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition ended = lock.newCondition();
    private final Map<Integer, Ending<R>> endings = new HashMap<>();
    private final Set<Worker> workers = ConcurrentHashMap.newKeySet();
    private final Map<Job.Form, List<Worker>> gathering = new LinkedHashMap<>();
    private final Deque<List<Worker>> full = new ArrayDeque<>();
    private final Deque<Worker> resumable = new ArrayDeque<>();
    private int started;
    private int awaited;
    private int computing;

    /** How many of those computing are in the middle of a job, and so not about to bring one. */
    private int training;

    private long lastGathered;
    private boolean dismissed;
    private final AtomicInteger finished = new AtomicInteger();
    private double fractionShown;

    Crew(Scheduler.Runs<R> runs, int threads) {
        this.runs = runs;
        this.threads = threads;
        this.gathers = runs.count() > (long) FEWEST_RUNS_EACH * threads;
    }

    R await(int index) {
        lock.lock();
        try {
            // Being woken for a few runs at a time costs less than for each.
            awaited = Math.min(index + 63, runs.count() - 1);
            Ending<R> ending;
            while ((ending = endings.remove(index)) == null) {
                dispatch();
                ended.await(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
            }
            Cancelled.check();
            rethrow(ending.failure());
            return Objects.requireNonNull(ending.result());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Cancelled();
        } finally {
            lock.unlock();
        }
    }

    private static void rethrow(@Nullable Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        } else if (failure != null) {
            throw (RuntimeException) failure;
        }
    }

    /** Stops whatever is still running, and returns when it has. */
    void dismiss() {
        locked(() -> dismissed = true);
        List<Worker> left = List.copyOf(workers);
        left.forEach(worker -> worker.thread.interrupt());
        left.forEach(worker -> DeepThread.awaitEnd(worker.thread));
    }

    private void locked(Runnable work) {
        lock.lock();
        try {
            work.run();
        } finally {
            lock.unlock();
        }
    }

    /** Fills the free cores: with whole groups, then runs that can go on, then new runs, then groups that will not fill. */
    private void dispatch() {
        while (computing < threads && !dismissed) {
            if (!full.isEmpty()) {
                launch(full.remove());
            } else if (!resumable.isEmpty()) {
                resumable.remove().wake(List.of());
            } else if (started < runs.count() && workers.size() < (long) LIVE_RUNS_EACH * threads) {
                var worker = new Worker(started++);
                workers.add(worker);
                worker.thread.start();
            } else if (!gathering.isEmpty()
                    && (computing == training || System.nanoTime() - lastGathered > PATIENCE_MILLIS * 1_000_000)) {
                launchOldest();
            } else {
                return;
            }
            computing++;
        }
    }

    private void launchOldest() {
        Job.Form form = gathering.keySet().iterator().next();
        List<Worker> group = Objects.requireNonNull(gathering.get(form));
        launch(3 * group.size() > form.lanes() ? List.copyOf(group) : List.of(group.get(0)));
        group.removeIf(worker -> worker.launched);
        if (group.isEmpty()) {
            gathering.remove(form);
        }
    }

    private void launch(List<Worker> group) {
        training++;
        group.forEach(worker -> worker.launched = true);
        group.get(0).wake(group);
    }

    synchronized Progress.Snapshot snapshot() {
        int done = finished.get();
        double begun = workers.stream().mapToDouble(worker -> worker.fraction).sum();
        fractionShown = Math.max(fractionShown, Math.min(1, (done + begun) / runs.count()));
        return new Progress.Snapshot(
                this,
                runs.name(),
                fractionShown,
                Words.grouped(done) + " of " + Words.count(runs.count(), "run"),
                true);
    }

    private final class Worker implements Runner {
        final Thread thread = DeepThread.of(this::work);
        private final Condition woken = lock.newCondition();
        private int index;
        private @Nullable Job job;
        private @Nullable Throwable failure;
        private boolean launched;

        /** What to do on waking: run these workers' jobs, or if there are none, go on. */
        private @Nullable List<Worker> orders;

        /** A guess at how much of this run is done, which takes its first long training for the whole. */
        private double fraction;

        private double fractionPerTrial;

        Worker(int index) {
            this.index = index;
        }

        private void work() {
            for (boolean more = true; more; ) {
                Ending<R> ending;
                try {
                    ending = new Ending<>(runs.run(index, this), null);
                } catch (RuntimeException | Error e) {
                    ending = new Ending<>(null, e);
                }
                more = finish(ending);
            }
        }

        /** Tells whether this thread has been given another run. */
        private boolean finish(Ending<R> ending) {
            lock.lock();
            try {
                endings.put(index, ending);
                fraction = 0;

                if (finished.incrementAndGet() == runs.count() || index == awaited) {
                    ended.signal();
                }
                if (!dismissed && full.isEmpty() && resumable.isEmpty() && started < runs.count()) {
                    index = started++;
                    return true;
                }
                workers.remove(this);
                computing--;
                dispatch();
                return false;
            } finally {
                lock.unlock();
            }
        }

        @Override
        public void run(Job next, long done, long limit, boolean mayEndEarly) {
            fractionPerTrial = mayEndEarly ? 0 : 1.0 / (double) limit;
            Optional<Job.Form> form = gathers ? next.form() : Optional.empty();
            if (form.isEmpty()) {
                next.runAlone(this::advanced);
                return;
            }
            List<Worker> group = join(next, form.get());
            if (!group.isEmpty()) {
                lead(group);
            }
            rethrow(failure);
        }

        private void advanced(long trials, double error) {
            fraction = Math.min(0.99, fraction + (double) trials * fractionPerTrial);
        }

        private List<Worker> join(Job next, Job.Form form) {
            lock.lock();
            try {
                job = next;
                launched = false;
                List<Worker> group = gathering.computeIfAbsent(form, unused -> new ArrayList<>());
                group.add(this);
                lastGathered = System.nanoTime();
                if (group.size() == form.lanes()) {
                    full.add(Objects.requireNonNull(gathering.remove(form)));
                }
                computing--;
                dispatch();
                while (orders == null) {
                    woken.await();
                }
                List<Worker> given = orders;
                orders = null;
                return given;
            } catch (InterruptedException e) {
                throw new Cancelled();
            } finally {
                lock.unlock();
            }
        }

        private void wake(List<Worker> group) {
            orders = group;
            woken.signal();
        }

        private void lead(List<Worker> group) {
            List<Job> jobs = group.stream()
                    .map(worker -> Objects.requireNonNull(worker.job))
                    .toList();
            Job.Listener listener = (trials, error) -> group.forEach(worker -> worker.advanced(trials, error));
            try {
                if (jobs.size() == 1) {
                    jobs.get(0).runAlone(listener);
                } else {
                    Job.runTogether(jobs, listener);
                }
            } catch (RuntimeException | Error e) {
                group.forEach(worker -> worker.failure = e);
            }
            locked(() -> {
                training--;
                resumable.addAll(group.subList(1, group.size()));
                dispatch();
            });
        }
    }
}
