package hrn.data;

import hrn.base.Cancelled;
import hrn.base.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/** Reads the patterns of the tlearn simulator as trials. Time counts from 0, with one tick for each pattern. */
public final class Tlearn {
    private static final List<String> NOTES = List.of("time");

    private Tlearn() {}

    /** The patterns of a `.data` file. */
    public static List<Value> inputs(DataFile file, int units) {
        var in = new TlearnWords(file);
        boolean localist = isLocalist(in);
        int count = rowCount(in);
        long promised = (long) count * (localist ? 1 : units);
        if (in.remaining() != promised) {
            throw in.problem(Words.count(count, "pattern") + (localist ? "" : " of " + Words.count(units, "input"))
                    + " would be " + Words.count(promised, "value") + ", but the file has "
                    + Words.grouped(in.remaining()));
        }
        Map<String, Value> known = new HashMap<>();
        List<Value> patterns = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Cancelled.check();
            patterns.add(localist ? localistRow(in, units, known) : distributedRow(in, units, false));
        }
        return patterns;
    }

    /** What a `.teach` file expects at each tick. */
    public static List<Value> targets(DataFile file, int units, int ticks) {
        var in = new TlearnWords(file);
        boolean localist = isLocalist(in);
        int count = rowCount(in);
        long plain = (long) count * (localist ? 1 : units);
        boolean stamped = in.remaining() == plain + count;
        if (!stamped && in.remaining() != plain) {
            throw in.problem(Words.count(count, "row") + " would be " + Words.count(plain, "value") + ", or "
                    + Words.grouped((double) plain + count) + " with time stamps, but the file has "
                    + Words.grouped(in.remaining()));
        } else if (!stamped && count != ticks) {
            throw in.problem("there are targets for " + Words.count(count, "pattern") + ", but the .data file has "
                    + Words.grouped(ticks));
        }
        Map<String, Value> known = new HashMap<>();
        List<Value> targets = new ArrayList<>();
        Value inForce = None.NONE;
        for (int row = 0; row < count; row++) {
            Cancelled.check();
            int time = stamped ? time(in, targets.size(), ticks - 1) : row;
            targets.addAll(Collections.nCopies(time - targets.size(), inForce));
            String word = in.peek();
            inForce = localist ? localistRow(in, units, known) : distributedRow(in, units, true);
            if (localist && (word.contains(",") || word.contains("-"))) {
                throw in.problem("a localist target is one number, and tlearn would keep only the first of "
                        + DataFile.cited(word));
            }
            targets.add(inForce);
        }
        targets.addAll(Collections.nCopies(ticks - targets.size(), inForce));
        return targets;
    }

    /** The ticks before which a `.reset` file clears activity. */
    public static BitSet resets(DataFile file, int ticks, Consumer<String> warn) {
        var in = new TlearnWords(file);
        int count = in.whole("the number of times");
        if (count != in.remaining()) {
            warn.accept("`" + file.name() + "` promises " + Words.count(count, "time") + " but has "
                    + Words.grouped(in.remaining()) + ", which were used");
        }
        var times = new BitSet();
        while (in.remaining() > 0) {
            times.set(time(in, times.length(), ticks));
        }
        return times;
    }

    /** A trial begins at the first tick and at each that passes the test. */
    public static ListValue trials(List<Value> inputs, List<Value> targets, IntPredicate begins) {
        List<Trial> trials = new ArrayList<>();
        List<Trial.Step> steps = new ArrayList<>();
        for (int time = 0; time < inputs.size(); time++) {
            steps.add(Targets.step(inputs.get(time), targets.get(time), new RecordValue(NOTES, new Num(time))));
            if (time + 1 == inputs.size() || begins.test(time + 1)) {
                trials.add(new Trial(List.copyOf(steps), RecordValue.EMPTY));
                steps.clear();
            }
        }
        return ListValue.of(trials);
    }

    private static boolean isLocalist(TlearnWords in) {
        return in.oneOf("distributed", "localist").equals("localist");
    }

    private static int rowCount(TlearnWords in) {
        int count = in.whole("the number of patterns");
        if (count == 0) {
            throw in.problem("there are no patterns");
        }
        return count;
    }

    private static int time(TlearnWords in, int earliest, int latest) {
        int time = in.whole("a time, which is a whole number from 0");
        if (time < earliest) {
            throw in.problem("times must rise, but " + time + " follows " + (earliest - 1));
        } else if (time > latest) {
            throw in.problem("the time " + time + " is past the last pattern; times count from 0");
        }
        return time;
    }

    /** A corpus repeats its words, and one copy of each is enough. */
    private static Value localistRow(TlearnWords in, int units, Map<String, Value> known) {
        return in.parsed(
                "a pattern",
                word -> known.computeIfAbsent(word, set -> {
                    double[] pattern = new double[units];
                    TlearnSet.units(set, units).stream().forEach(unit -> pattern[unit - 1] = 1);
                    return ListValue.ofNumbers(pattern);
                }));
    }

    private static Value distributedRow(TlearnWords in, int units, boolean isTarget) {
        double[] pattern = new double[units];
        for (int i = 0; i < units; i++) {
            pattern[i] = isTarget && in.take("*") ? Double.NaN : in.number();
        }
        return Targets.allMissing(pattern) ? None.NONE : Targets.list(pattern);
    }
}
