package hrn.data;

import hrn.base.Cancelled;
import hrn.base.Limits;
import hrn.base.Problem;
import hrn.base.Words;
import hrn.data.LensEvents.Filling;
import hrn.data.LensUnits.Run;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the example files of the LENS simulator as trials. docs/formats.md gives the grammar. */
public final class Lens {
    private static final int MOST_EVENTS = 1_000_000;
    private static final byte[] BINARY_MARK = {(byte) 0xAA, (byte) 0xAA, (byte) 0xAA, (byte) 0xAA};
    private static final List<String> SETTINGS = List.of("defI:", "actI:", "defT:", "actT:", "min:", "max:", "grace:");
    private static final List<String> NOTES = List.of("name", "frequency");

    private final LensScanner in;
    private final LensUnits inputs;
    private final LensUnits targets;
    private final Set<String> remarks = new LinkedHashSet<>();

    private Lens(DataFile file, Value inputSizes, Value outputSizes) {
        in = new LensScanner(file);
        inputs = new LensUnits(file, inputSizes, false);
        targets = new LensUnits(file, outputSizes, true);
    }

    /** Each of the sizes is a count of units, or a record of them by group. */
    public static ListValue read(String name, byte[] content, Value inputs, Value outputs, Consumer<String> warn) {
        byte[] plain = DataFile.unpacked(name, content);
        if (Arrays.equals(Arrays.copyOf(plain, BINARY_MARK.length), BINARY_MARK)) {
            throw new Problem("`" + name + "` is a binary LENS file", "write it as text with LENS's `saveExamples`");
        }
        var reader = new Lens(
                DataFile.decoded(name, plain, StandardCharsets.UTF_8, "save it again as UTF-8"), inputs, outputs);
        ListValue trials = reader.examples();
        reader.remarks.forEach(remark -> warn.accept("in " + name + ", " + remark));
        return trials;
    }

    private ListValue examples() {
        // Old files open with their sizes, which LENS skips too.
        for (int i = 0; i < 2 && in.atWhole(); i++) {
            in.whole();
        }
        Map<String, Double> settings = settings();
        in.take(";");
        List<Trial> trials = new ArrayList<>();
        int steps = 0;
        while (!in.atEnd()) {
            Cancelled.check();
            Trial trial = example(settings);
            steps = Limits.elements(steps + trial.steps().size(), "this set of trials");
            trials.add(trial);
        }
        if (trials.isEmpty()) {
            throw in.expected("an example");
        }
        inputs.requireFit();
        targets.requireFit();
        if (inputs.lackedInput()) {
            remarks.add("missing inputs were read as 0");
        }
        return ListValue.of(trials);
    }

    private Map<String, Double> settings() {
        Map<String, Double> settings = new HashMap<>();
        while (true) {
            Optional<String> key = SETTINGS.stream().filter(in::take).findFirst();
            if (key.isPresent()) {
                settings.put(key.get(), in.real());
            } else if (!skipProcedure()) {
                break;
            }
        }
        if (Stream.of("min:", "max:", "grace:").anyMatch(settings::containsKey)) {
            remarks.add("the times `min:`, `max:` and `grace:` were ignored, as each event is one step");
        }
        return settings;
    }

    private boolean skipProcedure() {
        boolean found = in.take("proc:");
        if (found) {
            in.block();
            remarks.add("the Tcl code after `proc:` was skipped, though in LENS it could change the patterns");
        }
        return found;
    }

    private Trial example(Map<String, Double> settings) {
        Value name = None.NONE;
        double frequency = 1;
        int count = 1;
        while (true) {
            int offset = in.offset();
            if (in.take("name:")) {
                name = new Text(in.block());
            } else if (in.take("freq:")) {
                frequency = in.real();
                if (Double.isNaN(frequency) || frequency < 0) {
                    throw in.problem(offset, "`freq:` must be a number that is 0 or more");
                }
            } else if (in.atWhole()) {
                count = in.whole();
                if (count == 0 || count > MOST_EVENTS) {
                    throw in.problem(offset, "an example must have from 1 to " + Words.count(MOST_EVENTS, "event"));
                }
            } else if (!skipProcedure()) {
                return new Trial(steps(count, settings), new RecordValue(NOTES, name, new Num(frequency)));
            }
        }
    }

    private List<Trial.Step> steps(int count, Map<String, Double> settings) {
        var given = new LensEvents(
                in, inputs, "input", count, settings.getOrDefault("defI:", 0.0), settings.getOrDefault("actI:", 1.0));
        var wanted = new LensEvents(
                in, targets, "target", count, settings.getOrDefault("defT:", 0.0), settings.getOrDefault("actT:", 1.0));
        while (!in.take(";")) {
            int offset = in.offset();
            char letter = in.peek();
            if (in.take("[")) {
                BitSet events = events(count);
                Map<String, Double> own = settings();
                in.require("]");
                given.select(events, own.get("defI:"), own.get("actI:"));
                wanted.select(events, own.get("defT:"), own.get("actT:"));
            } else if ("ITBitb".indexOf(letter) >= 0 && in.take(letter + ":")) {
                List<LensEvents> sides = switch (letter) {
                    case 'I', 'i' -> List.of(given);
                    case 'T', 't' -> List.of(wanted);
                    default -> List.of(given, wanted);
                };
                list(
                        Character.isUpperCase(letter),
                        sides.stream().map(side -> side.beginList(offset)).toList());
            } else {
                throw in.expected(
                        in.atEnd() ? "the last example's `;`" : "a list such as `I:` or `t:`, events in `[ ]`, or `;`");
            }
        }
        return IntStream.range(0, count)
                .mapToObj(event -> Targets.step(given.pattern(event), wanted.pattern(event), RecordValue.EMPTY))
                .toList();
    }

    private BitSet events(int count) {
        var events = new BitSet();
        while (in.atWhole() || in.peek() == '*') {
            int offset = in.offset();
            if (in.take("*")) {
                events.set(0, count);
                continue;
            }
            int first = in.whole();
            boolean isSpan = in.take("-");
            int last = isSpan ? in.whole() : first;
            if (isSpan && last <= first) {
                throw in.problem(offset, "the span of events " + first + "-" + last + " does not rise");
            } else if (last >= count) {
                throw in.problem(
                        offset,
                        "there is no event " + last + ": the example has " + Words.count(count, "event")
                                + ", counted from 0");
            }
            events.set(first, last + 1);
        }
        if (events.isEmpty()) {
            events.set(0, count);
        }
        return events;
    }

    private void list(boolean startsDense, List<Filling> sides) {
        double active = sides.get(0).active();
        if (startsDense) {
            dense("", 0, sides);
        } else {
            sparse("", active, sides);
        }
        while (in.peek() == '(' || in.peek() == '{') {
            boolean isDense = in.peek() == '(';
            in.require(isDense ? "(" : "{");
            String closer = isDense ? ")" : "}";
            String group = "";
            OptionalDouble number = OptionalDouble.empty();
            while (!in.take(closer)) {
                if (in.atLoneReal() && number.isEmpty()) {
                    number = OptionalDouble.of(isDense ? in.whole() : in.real());
                } else if (!in.atLoneReal() && group.isEmpty()) {
                    group = in.block();
                } else {
                    throw in.expected("`" + closer + "`");
                }
            }
            if (isDense) {
                dense(group, (int) number.orElse(0), sides);
            } else {
                sparse(group, number.orElse(active), sides);
            }
        }
    }

    private void dense(String group, int first, List<Filling> sides) {
        for (int unit = first; in.atReal(); unit++) {
            int offset = in.offset();
            place(group, new Run(unit, unit, in.real()), offset, sides);
        }
    }

    private void sparse(String group, double value, List<Filling> sides) {
        int start = in.offset();
        boolean all = in.take("*");
        if (all) {
            place(group, new Run(0, LensUnits.ALL, value), start, sides);
        }
        while (in.atWhole() || in.peek() == '*') {
            int offset = in.offset();
            if (all || in.peek() == '*') {
                throw in.problem(offset, "`*` means all units, so no others can be listed with it");
            }
            int first = in.whole();
            int last = in.take("-") ? in.whole() : first;
            if (last < first) {
                throw in.problem(offset, "the span " + first + "-" + last + " runs backwards");
            }
            place(group, new Run(first, last, value), offset, sides);
        }
    }

    private static void place(String group, Run range, int offset, List<Filling> sides) {
        sides.forEach(side -> side.units().place(group, range, offset, side.runs()));
    }
}
