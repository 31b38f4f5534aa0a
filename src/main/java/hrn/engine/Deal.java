package hrn.engine;

import hrn.base.RandomStream;
import java.util.Arrays;

/** The order in which one network meets its trials. */
final class Deal {
    private final TrainingOptions.Order order;
    private final RandomStream random;
    private final double[] runningFrequencies;
    private final int[] trials;
    private int dealt;

    Deal(int count, TrainingOptions.Order order, double[] frequencies, RandomStream random) {
        this.order = order;
        this.random = random;
        this.trials = new int[count];
        Arrays.setAll(trials, trial -> trial);
        this.runningFrequencies = frequencies.clone();
        for (int i = 1; i < frequencies.length; i++) {
            runningFrequencies[i] += runningFrequencies[i - 1];
        }
    }

    int next() {
        if (order == TrainingOptions.Order.WEIGHTED) {
            return random.weighted(runningFrequencies);
        }
        if (dealt == 0 && order == TrainingOptions.Order.SHUFFLED) {
            random.shuffle(trials);
        }
        int trial = trials[dealt];
        dealt = dealt + 1 == trials.length ? 0 : dealt + 1;
        return trial;
    }
}
