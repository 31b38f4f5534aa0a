package hrn.interpreter;

import hrn.base.Limits;
import hrn.base.Problem;
import hrn.data.ListValue;
import hrn.data.None;
import hrn.data.RecordValue;
import hrn.data.Table;
import hrn.data.Trial;
import hrn.data.Value;
import hrn.syntax.Stmt;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Gathers the notes and steps of one trial as its task runs. */
final class TrialMaker {
    private final List<Trial.Step> steps = new ArrayList<>();
    private RecordValue notes = RecordValue.EMPTY;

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
            List<Trial.Step> steps = Objects.requireNonNull(scope.trial).steps;
            Value given = value.run(scope);
            Value expected = expect.run(scope);
            RecordValue noted = plain(notes.run(scope));
            boolean each = phase == Trial.Phase.STUDY && (given instanceof ListValue || given instanceof Table);
            for (Value input : each ? Indexing.elements(given, step.span()) : List.of(given)) {
                steps.add(new Trial.Step(phase, input, expected, noted));
            }
            Limits.elements(steps.size(), "this trial");
        });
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
        return new Trial(List.copyOf(steps), notes);
    }
}
