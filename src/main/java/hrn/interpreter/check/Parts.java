package hrn.interpreter.check;

import hrn.syntax.Entry;
import hrn.syntax.Expr;
import hrn.syntax.Identifier;
import hrn.syntax.Stmt;
import java.util.List;
import java.util.stream.Stream;

/** The expressions and names within statements. */
final class Parts {
    private Parts() {}

    /** The expressions that a statement works out before it enters any block of its own. */
    static List<Expr> before(Stmt statement) {
        if (statement instanceof Stmt.Assign assign) {
            return List.of(assign.value());
        } else if (statement instanceof Stmt.Bare bare) {
            return List.of(bare.value());
        } else if (statement instanceof Stmt.For loop) {
            return List.of(loop.source());
        } else if (statement instanceof Stmt.While loop) {
            return List.of(loop.condition());
        } else if (statement instanceof Stmt.If choice) {
            return List.of(choice.condition());
        } else if (statement instanceof Stmt.Return exit) {
            return Stream.ofNullable(exit.value()).toList();
        } else if (statement instanceof Stmt.Seed seed) {
            return List.of(seed.value());
        } else if (statement instanceof Stmt.Parameter parameter) {
            return List.of(parameter.value());
        } else if (statement instanceof Stmt.Claim claim) {
            return List.of(claim.text(), claim.condition());
        } else if (statement instanceof Stmt.Vary vary) {
            return List.of(vary.levels());
        } else if (statement instanceof Stmt.Init init) {
            return List.of(init.value());
        } else if (statement instanceof Stmt.Train train) {
            return Stream.of(
                            Stream.of(
                                    train.network(), train.data(), train.limit().count()),
                            values(train.options()),
                            train.every().stream().map(every -> every.interval().count()))
                    .flatMap(part -> part)
                    .toList();
        } else if (statement instanceof Stmt.Step step) {
            return Stream.of(Stream.of(step.value()), Stream.ofNullable(step.expect()), values(step.notes()))
                    .flatMap(part -> part)
                    .toList();
        }
        return values(entries(statement)).toList();
    }

    /** The `name = value` items of a statement. */
    static List<Entry> entries(Stmt statement) {
        if (statement instanceof Stmt.RecordRow record) {
            return record.entries();
        } else if (statement instanceof Stmt.Note note) {
            return note.notes();
        } else if (statement instanceof Stmt.Step step) {
            return step.notes();
        } else if (statement instanceof Stmt.Train train) {
            return train.options();
        } else if (statement instanceof Stmt.Declare declare) {
            return declare.options();
        }
        return statement instanceof Stmt.Training training ? training.options() : List.of();
    }

    static List<Identifier> labels(List<Entry> entries) {
        return entries.stream().flatMap(entry -> entry.label().stream()).toList();
    }

    private static Stream<Expr> values(List<Entry> entries) {
        return entries.stream().map(Entry::value);
    }
}
