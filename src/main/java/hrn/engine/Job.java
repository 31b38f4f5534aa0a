package hrn.engine;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A stretch of one training, up to the point where its script must look at the network again. */
public record Job(Training training, long trials) {
    /** Below this many steps, gathering networks together costs more than it saves. */
    private static final long FEWEST_STEPS = 2_000;

    /** Hears from time to time how far some jobs have got. */
    public interface Listener {
        /** The error is that of the first job's last pass, or NaN. */
        void advanced(long trialsEach, double error);
    }

    /** Jobs with equal forms can go side by side, up to `lanes` of them. */
    public record Form(
            int lanes,
            Object plan,
            TrainingOptions options,
            Set<Integer> lesionedWeights,
            List<Boolean> taught,
            int passLength,
            long begun,
            long trials) {}

    /** Empty if this job is better run alone. */
    public Optional<Form> form() {
        Lessons lessons = training.lessons();
        if ((double) trials * lessons.steps() / lessons.trials() < FEWEST_STEPS) {
            return Optional.empty();
        }
        Network network = training.network;
        return sideBySide()
                .filter(kernels -> network.blueprint.isSmall())
                .flatMap(kernels -> lessons.commonForm()
                        .map(taught -> new Form(
                                kernels.lanes(),
                                List.of(training.plan(), training.updates, training.changeWaits),
                                training.options,
                                Set.copyOf(network.intactWeights.keySet()),
                                taught,
                                training.passLength,
                                training.trials,
                                trials)));
    }

    private Optional<Kernels> sideBySide() {
        return training.network.kernels.sideBySide();
    }

    public void runAlone(Listener listener) {
        training.alone().train(trials, listener);
    }

    /** Runs jobs of one form, each to exactly the numbers it would reach alone. */
    public static void runTogether(List<Job> jobs, Listener listener) {
        Job first = jobs.get(0);
        new Learner(
                        first.training.plan(),
                        first.sideBySide().orElseThrow(),
                        jobs.stream().map(Job::training).toList())
                .train(first.trials, listener);
    }
}
