package hrn.interpreter;

import hrn.base.Problem;
import hrn.data.Bool;
import hrn.data.ListValue;
import hrn.data.None;
import hrn.data.Num;
import hrn.data.Text;
import hrn.data.Value;
import hrn.syntax.Expr;
import hrn.syntax.Operator;
import hrn.syntax.Script;
import hrn.syntax.ScriptParser;
import hrn.syntax.Source;
import hrn.syntax.Stmt;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads what `--set NAME=VALUE` gives a `parameter`. */
public final class Parameters {
    private Parameters() {}

    /**
     * The text is a number, truth value, quoted text, range, name of a definition, or list of those. For a parameter that
     * is text, it is simply that text.
     */
    static Value replace(String name, Value fallback, @Nullable String given, Globals globals) {
        if (given == null) {
            return fallback;
        }
        Optional<Value> parsed = parse(given).flatMap(expr -> valueOf(expr, globals));
        if (fallback instanceof Text) {
            return parsed.filter(Text.class::isInstance).orElse(new Text(given));
        }
        Value value = parsed.orElse(new Text(given));
        if (fallback instanceof ListValue && parsed.isPresent() && !(value instanceof ListValue)) {
            return ListValue.of(value);
        }
        if (fallback != None.NONE && value != None.NONE && value.getClass() != fallback.getClass()) {
            throw new Problem("`" + name + "` is " + fallback.kind() + ", but --set gives it " + value.describe());
        }
        return value;
    }

    /** Finds, before anything runs, a value that cannot replace a default written as a literal. */
    public static void check(Stmt.Parameter line, String given) {
        Literals.valueOf(line.value())
                .filter(fallback -> fallback instanceof Num || fallback instanceof Bool)
                .ifPresent(fallback -> replace(line.name().text(), fallback, given, new Globals(Map.of())));
    }

    private static Optional<Expr> parse(String text) {
        Script script = ScriptParser.parse(new Source("--set", "value = " + text));
        return script.mistakes().isEmpty()
                        && script.statements().size() == 1
                        && script.statements().get(0) instanceof Stmt.Assign assign
                ? Optional.of(assign.value())
                : Optional.empty();
    }

    private static Optional<Value> valueOf(Expr expr, Globals globals) {
        if (expr instanceof Expr.Name name) {
            return Optional.ofNullable(globals.get(name.text()).callable());
        }
        boolean isRange = expr instanceof Expr.Binary range && range.operator() == Operator.RANGE;
        if (!isRange && !(expr instanceof Expr.ListLiteral)) {
            return Literals.valueOf(expr);
        }
        List<Value> parts = expr.children().stream()
                .flatMap(child -> valueOf(child, globals).stream())
                .toList();
        if (parts.size() < expr.children().size()) {
            return Optional.empty();
        }
        return Optional.of(
                isRange ? Operations.apply(Operator.RANGE, parts.get(0), parts.get(1)) : ListValue.of(parts));
    }
}
