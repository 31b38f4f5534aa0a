package hrn.interpreter;

import hrn.base.Numbers;
import hrn.base.Problem;
import hrn.base.RandomStream;
import hrn.data.Coding;
import hrn.data.Json;
import hrn.data.ListValue;
import hrn.data.Named;
import hrn.data.None;
import hrn.data.Num;
import hrn.data.RecordValue;
import hrn.data.Text;
import hrn.data.Value;
import hrn.syntax.Expr;
import hrn.syntax.Stmt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The levels of a `vary` line, each with the label that stands for it in a table. */
final class Levels {
    record Level(Value value, Value label) {}

    final String factor;
    private final Stmt.Vary syntax;
    private final Code code;
    private final Slots.Place place;

    Levels(Stmt.Vary syntax, Expressions expressions) {
        this.factor = syntax.factor().text();
        this.syntax = syntax;
        this.code = expressions.compile(syntax.levels(), Kind.LIST, "the levels of `" + factor + "`");
        this.place = expressions.slots.place(factor);
    }

    List<Level> of(Scope scope) {
        var values = (ListValue) code.run(scope);
        List<Level> levels = new ArrayList<>();
        Set<Value> labels = new HashSet<>();
        for (Value value : values) {
            Value label = label(value, levels.size());
            if (!labels.add(label)) {
                throw new ScriptError(
                        syntax.levels().span(),
                        new Problem("`" + factor + "` has the level " + label.quoted() + " twice"));
            }
            levels.add(new Level(value, label));
        }
        if (levels.isEmpty()) {
            throw new ScriptError(syntax.levels().span(), new Problem("`" + factor + "` has no levels"));
        }
        return levels;
    }

    /** What cannot go in a cell appears as it is written, or failing that by its position. */
    private Value label(Value value, int position) {
        if (isPlain(value)) {
            return value instanceof Named named ? new Text(named.name()) : value;
        }
        return new Text(
                syntax.levels() instanceof Expr.ListLiteral list
                        ? list.elements().get(position).span().text()
                        : factor + (position + 1));
    }

    private static boolean isPlain(Value value) {
        if (value instanceof ListValue list) {
            return list.asList().stream().allMatch(Levels::isPlain);
        } else if (value instanceof RecordValue record) {
            return record.asMap().values().stream().allMatch(Levels::isPlain);
        }
        return Coding.isSymbol(value) || value == None.NONE || value instanceof Named;
    }

    void set(Scope scope, Value value) {
        place.set(scope, value);
    }

    /** The stream of whatever has this level. */
    RandomStream derive(RandomStream stream, Level level) {
        Value label = level.label();
        return stream.derive(factor)
                .derive(
                        label instanceof Num number
                                ? Numbers.exact(number.value())
                                : label instanceof ListValue || label instanceof RecordValue
                                        ? Json.write(label)
                                        : label.quoted());
    }
}
