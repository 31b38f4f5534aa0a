package hrn.interpreter;

import hrn.base.Problem;
import hrn.data.ListValue;
import hrn.data.Num;
import hrn.data.Table;
import hrn.data.Trial;
import hrn.data.Value;
import hrn.engine.Lessons;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Trials, together with their encoding for one network. */
public final class Encoded {
    private final List<Trial> trials;
    private final Lessons lessons;
    private @Nullable Places scored;

    /** The trial and the step, each counting from 0, of each row of a table, and the names of the notes among them. */
    record Places(List<Integer> trials, List<Integer> steps, List<Integer> numbers, List<String> notes) {}

    private Encoded(List<Trial> trials, Lessons lessons) {
        this.trials = trials;
        this.lessons = lessons;
    }

    /** The data are a list of trials, or one trial. */
    static Encoded of(NetworkValue network, Value data) {
        if (!(data instanceof ListValue || data instanceof Trial)) {
            throw new Problem(
                    "a set of trials is needed here, but this is " + data.describe(),
                    data instanceof Table
                            ? "patterns(t.inputs, t.targets) makes trials from columns"
                            : Hints.forUnexpected(data));
        }
        List<Trial> trials = new ArrayList<>();
        for (Value element : data instanceof ListValue list ? list : List.of(data)) {
            if (!(element instanceof Trial trial)) {
                throw new Problem(
                        "a set of trials is needed here, but this list holds " + element.describe(),
                        element instanceof ListValue inner && inner.size() > 0 && inner.get(0) instanceof Trial
                                ? "join(a, b) makes one set of several"
                                : "make trials with patterns(inputs, targets) or trials(task, 500)");
            }
            trials.add(trial);
        }
        if (trials.isEmpty()) {
            throw new Problem("this set has no trials in it");
        }
        return new Encoded(trials, new Encoder(network, trials).lessons());
    }

    List<Trial> trials() {
        return trials;
    }

    Lessons lessons() {
        return lessons;
    }

    Places places(boolean everyStep) {
        if (everyStep) {
            return find(true);
        }
        if (scored == null) {
            scored = find(false);
        }
        return scored;
    }

    private Places find(boolean everyStep) {
        var places = new Places(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Set<String> notes = new LinkedHashSet<>();
        int number = 0;
        for (int trial = 0; trial < trials.size(); trial++) {
            List<Trial.Step> steps = trials.get(trial).steps();
            notes.addAll(trials.get(trial).notes().names());
            for (int step = 0; step < steps.size(); step++, number++) {
                if (everyStep || steps.get(step).phase() == Trial.Phase.TEST) {
                    places.trials.add(trial);
                    places.steps.add(step);
                    places.numbers.add(number);
                    notes.addAll(steps.get(step).notes().names());
                }
            }
        }
        places.notes.addAll(notes);
        return places;
    }

    double[] frequencies() {
        double[] frequencies = new double[trials.size()];
        for (int i = 0; i < frequencies.length; i++) {
            Optional<Value> note = trials.get(i).notes().find("frequency");
            if (note.isEmpty()) {
                throw new Problem(
                        "the weighted order needs a `frequency` note on each trial, and trial " + (i + 1) + " has none",
                        "add a line such as `note frequency = 3` before the task's first step");
            }
            frequencies[i] =
                    ((Num) Kind.NOT_NEGATIVE.require(note.get(), "the `frequency` of trial " + (i + 1))).value();
        }
        if (Arrays.stream(frequencies).sum() == 0) {
            throw new Problem("every trial has a `frequency` of 0, so none can be drawn");
        }
        return frequencies;
    }
}
