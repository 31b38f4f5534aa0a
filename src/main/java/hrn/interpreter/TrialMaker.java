package hrn.interpreter;

import hrn.base.Limits;
import hrn.base.Problem;
import hrn.data.ListValue;
import hrn.data.None;
import hrn.data.RecordValue;
import hrn.data.Table;
import hrn.data.Text;
import hrn.data.Trial;
import hrn.data.Value;
import hrn.syntax.Stmt;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Gathers the notes and steps of one trial after another, as their task runs. */
final class TrialMaker {
    private final List<Trial.Step> steps = new ArrayList<>();
    private RecordValue notes = RecordValue.EMPTY;

    /** The last step made of each symbol, for each phase. Sharing these halves the memory of a large set. */
    private final Map<Trial.Phase, Map<Value, Trial.Step>> made = new EnumMap<>(Trial.Phase.class);

    static Action compile(Stmt.Note note, Expressions expressions) {
        Code notes = expressions.record(note.notes());
        return Action.plain(note.span(), scope -> {
            TrialMaker maker = Objects.requireNonNull(scope.trial);
            maker.notes = maker.notes.with(plain(notes.run(scope)));
        });
    }

    static Action compile(Stmt.Step step, Expressions expressions) {
        Code value = expressions.compile(step.value());
        Code expect = step.expect() == null ? scope -> None.NONE : expressions.compile(step.expect());
        Code notes = expressions.record(step.notes());
        Trial.Phase phase = Trial.Phase.valueOf(step.verb().name());
        return Action.plain(step.span(), scope -> {
            TrialMaker maker = Objects.requireNonNull(scope.trial);
            Value given = value.run(scope);
            Value expected = expect.run(scope);
            RecordValue noted = plain(notes.run(scope));
            boolean each = phase == Trial.Phase.STUDY && (given instanceof ListValue || given instanceof Table);
            for (Value input : each ? Indexing.elements(given, step.span()) : List.of(given)) {
                maker.add(phase, input, expected, noted);
            }
            Limits.elements(maker.steps.size(), "this trial");
        });
    }

    private void add(Trial.Phase phase, Value input, Value expected, RecordValue noted) {
        if (!(input instanceof Text) || noted.size() > 0) {
            steps.add(new Trial.Step(phase, input, expected, noted));
            return;
        }
        Map<Value, Trial.Step> bySymbol = made.computeIfAbsent(phase, unused -> new HashMap<>());
        Trial.Step step = bySymbol.get(input);
        if (step == null || step.expected() != expected) {
            step = new Trial.Step(phase, input, expected, noted);
            bySymbol.put(input, step);
        }
        steps.add(step);
    }

    private static RecordValue plain(Value notes) {
        if (notes.holdsNetwork()) {
            throw new Problem("a note cannot hold a network");
        }
        return (RecordValue) notes;
    }

    Trial trial(String task) {
        if (steps.isEmpty()) {
            throw new Problem(
                    "the task `" + task + "` gave a trial with no steps",
                    "a step is added by `study`, `present` or `test`");
        }
        var trial = new Trial(List.copyOf(steps), notes);
        steps.clear();
        notes = RecordValue.EMPTY;
        return trial;
    }
}
