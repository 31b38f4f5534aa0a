package hrn.syntax;

import static hrn.syntax.generated.HrnParser.*;

/** What each statement looks like when it is right, for hints. */
final class Forms {
    private Forms() {}

    /** A hint that shows the statement or clause that a keyword starts, or nothing. */
    static String of(int keyword) {
        String example = switch (keyword) {
            case IF, THEN -> "if x > 0 then a else b";
            case BLOCK_IF, ELSE -> "if x > 0 { ... } else { ... }";
            case FOR -> "for x in xs { ... }";
            case WHILE -> "while n < 10 { ... }";
            case FUNCTION -> "function f(a, b = 2) { return a * b }";
            case USE -> "use networks` or `use \"lab/models.hrn\"";
            case SEED -> "seed 7";
            case PARAMETER -> "parameter epochs = 1500";
            case CLAIM -> "claim \"it learns\": accuracy(result) > 0.9";
            case NETWORK -> "network Name(inputs, units = 20) { ... }";
            case TASK -> "task name(words, length) { ... }";
            case SCHEDULE -> "schedule name(net, problems) { ... }";
            case EXPERIMENT -> "experiment name { ... }";
            case SUBJECTS -> "subjects 20";
            case VARY, WITHIN -> "vary length in [4, 6, 10]";
            case RECORD -> "record epoch, score = accuracy(result)";
            case TRAIN, ON, WITH -> "train net on lists for 100 epochs with rate = 0.05";
            case UNTIL -> "train net on xor for 5000 trials until known(net, xor)";
            case EVERY -> "train net on lists for 100 epochs every 10 epochs { ... }";
            case STUDY -> "study list expect \"blank\"";
            case PRESENT -> "present probe expect \"blank\"";
            case TEST, EXPECT -> "test probe expect \"yes\"";
            case NOTE -> "note old, position = index(list, probe)";
            case INPUT -> "input item: 8";
            case STATE, BY -> "state memory: 20 by 20";
            case LAYER -> "layer hidden: 20 = logistic(weighted(item))";
            case OUTPUT -> "output response: 3 = logistic(weighted(hidden))";
            case NEXT -> "next context = hidden";
            case INIT -> "init uniform(-1, 1)";
            case TRAINING -> "training through_time = true";
            default -> "";
        };
        return example.isEmpty() ? "" : "write it like `" + example + "`";
    }
}
