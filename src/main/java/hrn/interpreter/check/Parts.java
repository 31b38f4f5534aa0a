package hrn.interpreter.check;

import hrn.syntax.Entry;
import hrn.syntax.Expr;
import hrn.syntax.Identifier;
import hrn.syntax.Stmt;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The expressions and names within statements. */
public final class Parts {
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

    /** Every expression of a statement, apart from those in its blocks. */
    public static Stream<Expr> expressions(Stmt statement) {
        Stream<@Nullable Expr> more = Stream.empty();
        if (statement instanceof Stmt.Declare layer) {
            more = Stream.of(layer.size(), layer.columns(), layer.value(), layer.expect());
        } else if (statement instanceof Stmt.Next next) {
            more = Stream.of(next.value());
        } else if (statement instanceof Stmt.Subjects subjects) {
            more = Stream.of(subjects.count());
        } else if (statement instanceof Stmt.Train train) {
            more = Stream.ofNullable(train.until());
        } else if (statement instanceof Stmt.Definition definition) {
            more = definition.formals().stream().map(Stmt.Formal::fallback);
        }
        return Stream.concat(before(statement).stream(), more.filter(Objects::nonNull));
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

    public static List<Identifier> labels(List<Entry> entries) {
        return entries.stream().flatMap(entry -> entry.label().stream()).toList();
    }

    private static Stream<Expr> values(List<Entry> entries) {
        return entries.stream().map(Entry::value);
    }
}
