package hrn.data;

import hrn.base.Words;
import hrn.data.LensUnits.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One side, inputs or targets, of the events of a LENS example. It decides which events each list goes to. */
final class LensEvents {
    private final LensScanner in;
    private final LensUnits units;
    private final String side;
    private final double[] backgrounds;
    private final double[] actives;
    private final Map<Integer, List<Run>> lists = new HashMap<>();
    private BitSet selected = new BitSet();
    private int counter;

    LensEvents(LensScanner in, LensUnits units, String side, int count, double background, double active) {
        this.in = in;
        this.units = units;
        this.side = side;
        backgrounds = new double[count];
        actives = new double[count];
        Arrays.fill(backgrounds, background);
        Arrays.fill(actives, active);
    }

    /** The next list goes to these events, and the settings that are present serve them. */
    void select(BitSet events, @Nullable Double background, @Nullable Double active) {
        selected = events;
        for (int event : events.stream().toArray()) {
            backgrounds[event] = Objects.requireNonNullElse(background, backgrounds[event]);
            actives[event] = Objects.requireNonNullElse(active, actives[event]);
        }
    }

    /** A list that is being read. Its active value is that of the first event it goes to. */
    record Filling(LensUnits units, List<Run> runs, double active) {}

    Filling beginList(int offset) {
        int[] events =
                selected.isEmpty() ? new int[] {counter} : selected.stream().toArray();
        selected = new BitSet();
        if (events[0] >= actives.length) {
            throw in.problem(
                    offset,
                    "there are more " + side + " lists than the example's " + Words.count(actives.length, "event")
                            + "; a `;` may be missing, and a count of events that opens the file needs one before it");
        }
        List<Run> runs = new ArrayList<>();
        for (int event : events) {
            if (lists.put(event, runs) != null) {
                throw in.problem(offset, "event " + event + " is given two " + side + " lists");
            }
            counter = Math.max(counter, event + 1);
        }
        return new Filling(units, runs, actives[events[0]]);
    }

    Value pattern(int event) {
        return units.pattern(backgrounds[event], lists.getOrDefault(event, List.of()));
    }
}
