package hrn.syntax;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A statement. The parser takes any of them in any block, and the checker says which do not belong. */
public sealed interface Stmt {
    Span span();

    record Assign(Span span, Identifier name, Expr value, String help) implements Stmt {}

    /** An expression on a line of its own. Outside the REPL the checker allows only a call. */
    record Bare(Span span, Expr value) implements Stmt {}

    record For(Span span, Identifier variable, Expr source, List<Stmt> body) implements Stmt {}

    record While(Span span, Expr condition, List<Stmt> body) implements Stmt {}

    record Break(Span span) implements Stmt {}

    /** An `else if` is an `otherwise` that holds one `If`. */
    record If(Span span, Expr condition, List<Stmt> then, List<Stmt> otherwise) implements Stmt {}

    record Return(Span span, @Nullable Expr value) implements Stmt {}

    /** `use networks`, or with isFile, `use "lab/models.hrn"`. */
    record Use(Span span, Identifier module, boolean isFile) implements Stmt {}

    record Seed(Span span, Expr value) implements Stmt {}

    record Parameter(Span span, Identifier name, Expr value, String help) implements Stmt {}

    record Claim(Span span, Expr text, Expr condition) implements Stmt {}

    enum Sort {
        FUNCTION,
        NETWORK,
        TASK,
        SCHEDULE,
        EXPERIMENT;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    record Formal(Identifier name, @Nullable Expr fallback) {}

    /** The help is the comment lines just above, each without its `#` and one space, joined by line feeds. */
    record Definition(Span span, Sort sort, Identifier name, List<Formal> formals, List<Stmt> body, String help)
            implements Stmt {}

    record Subjects(Span span, Expr count) implements Stmt {}

    record Vary(Span span, Identifier factor, Expr levels, boolean within) implements Stmt {}

    record RecordRow(Span span, List<Entry> entries) implements Stmt {}

    enum Unit {
        EPOCHS,
        TRIALS;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** `1500 epochs`. */
    record Amount(Expr count, Unit unit) {}

    record Every(Amount interval, List<Stmt> body) {}

    /** `[result =] train network on data for limit [until condition] [with options] [every ...]...`. Options are named. */
    record Train(
            Span span,
            @Nullable Identifier result,
            Expr network,
            Expr data,
            Amount limit,
            @Nullable Expr until,
            List<Entry> options,
            List<Every> every)
            implements Stmt {}

    enum Verb {
        STUDY,
        PRESENT,
        TEST
    }

    /** Every note has a label. */
    record Step(Span span, Verb verb, Expr value, @Nullable Expr expect, List<Entry> notes) implements Stmt {}

    /** Every note has a label. */
    record Note(Span span, List<Entry> notes) implements Stmt {}

    enum Role {
        INPUT,
        STATE,
        LAYER,
        OUTPUT;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * `role name: size [by columns] [= value] [expect target] [with options]`. The parser makes sure that a layer or
     * output has a value and an input has none, and that only an output has a target. Options are named.
     */
    record Declare(
            Span span,
            Role role,
            Identifier name,
            Expr size,
            @Nullable Expr columns,
            @Nullable Expr value,
            @Nullable Expr expect,
            List<Entry> options)
            implements Stmt {}

    record Next(Span span, Identifier state, Expr value) implements Stmt {}

    record Init(Span span, Expr value) implements Stmt {}

    /** Options are named. */
    record Training(Span span, List<Entry> options) implements Stmt {}

    /** A statement that did not parse, with the names it seems to define, so that their uses draw no second error. */
    record Broken(Span span, List<Identifier> defines) implements Stmt {}

    /** The blocks directly inside this statement. */
    default List<List<Stmt>> blocks() {
        if (this instanceof For loop) {
            return List.of(loop.body());
        } else if (this instanceof While loop) {
            return List.of(loop.body());
        } else if (this instanceof If choice) {
            return List.of(choice.then(), choice.otherwise());
        } else if (this instanceof Train train) {
            return train.every().stream().map(Every::body).toList();
        }
        return this instanceof Definition definition ? List.of(definition.body()) : List.of();
    }
}
