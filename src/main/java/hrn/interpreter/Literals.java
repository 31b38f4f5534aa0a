package hrn.interpreter;

import hrn.data.Bool;
import hrn.data.ListValue;
import hrn.data.None;
import hrn.data.Num;
import hrn.data.Text;
import hrn.data.Value;
import hrn.syntax.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The values of expressions that need no running. */
public final class Literals {
    private Literals() {}

    public static Optional<Value> valueOf(Expr expr) {
        if (expr instanceof Expr.NumberLiteral number) {
            return Optional.of(new Num(number.value()));
        } else if (expr instanceof Expr.Negate negate && negate.operand() instanceof Expr.NumberLiteral number) {
            return Optional.of(new Num(-number.value()));
        } else if (expr instanceof Expr.TextLiteral text) {
            return Optional.of(new Text(text.value()));
        } else if (expr instanceof Expr.BoolLiteral truth) {
            return Optional.of(Bool.of(truth.value()));
        } else if (expr instanceof Expr.ListLiteral list) {
            List<Value> elements = new ArrayList<>();
            for (Expr element : list.elements()) {
                Optional<Value> value = valueOf(element);
                if (value.isEmpty()) {
                    return value;
                }
                elements.add(value.get());
            }
            return Optional.of(ListValue.of(elements));
        }
        return expr instanceof Expr.NoneLiteral ? Optional.of(None.NONE) : Optional.empty();
    }
}
