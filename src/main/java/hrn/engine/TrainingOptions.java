package hrn.engine;

/** How to learn. docs/language.md gives the meaning of each option. */
public record TrainingOptions(
        double rate,
        double momentum,
        double weightDecay,
        boolean crossEntropy,
        Update update,
        boolean throughTime,
        Order order,
        boolean adam) {
    public enum Update {
        STEP,
        TRIAL,
        EPOCH
    }

    public enum Order {
        SHUFFLED,
        FIXED,
        WEIGHTED
    }

    /** Whether each step's gradient goes straight into the weights, with nothing else to keep. */
    boolean isImmediate() {
        return update == Update.STEP && momentum == 0 && weightDecay == 0 && !adam;
    }
}
