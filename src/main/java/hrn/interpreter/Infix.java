package hrn.interpreter;

import hrn.base.Problem;
import hrn.data.Bool;
import hrn.data.Num;
import hrn.data.Value;
import hrn.graph.Binary;
import hrn.syntax.Operator;
import hrn.syntax.Span;
import org.jspecify.annotations.Nullable;

/**
 * An operator with its two operands. Numbers pass between nested operators unboxed: as no number is NaN, NaN can say
 * that the result is some other value, which waits in the scope.
 */
final class Infix implements Code {
    private final Operator operator;
    private final Code left;
    private final Code right;
    private final Span span;
    private final @Nullable Binary arithmetic;
    private final boolean compares;

    /** The left side that settles an `and` or an `or` by itself. */
    private final @Nullable Value decisive;

    Infix(Operator operator, Code left, Code right, Span span) {
        this.operator = operator;
        this.left = left;
        this.right = right;
        this.span = span;
        this.arithmetic = Operations.arithmeticOf(operator);
        this.compares = Operations.isComparison(operator);
        this.decisive = operator == Operator.AND ? Bool.FALSE : operator == Operator.OR ? Bool.TRUE : null;
    }

    @Override
    public Value run(Scope scope) {
        return boxed(number(scope), scope.other);
    }

    private static Value boxed(double number, Value other) {
        return Double.isNaN(number) ? other : new Num(number);
    }

    private static double unboxed(Value value, Scope scope) {
        if (value instanceof Num number) {
            return number.value();
        }
        scope.other = value;
        return Double.NaN;
    }

    private static double number(Code operand, Scope scope) {
        return operand instanceof Infix inner ? inner.number(scope) : unboxed(Code.operand(operand, scope), scope);
    }

    private double number(Scope scope) {
        double a = number(left, scope);
        Value first = scope.other;
        if (Double.isNaN(a) && first == decisive) {
            return a;
        }
        double b = number(right, scope);
        try {
            if (Double.isNaN(a) || Double.isNaN(b) || (arithmetic == null && !compares)) {
                return unboxed(Operations.apply(operator, boxed(a, first), boxed(b, scope.other)), scope);
            }
            return arithmetic != null
                    ? Operations.calculate(arithmetic, a, b) + 0.0
                    : unboxed(Bool.of(Operations.holds(operator, a, b)), scope);
        } catch (Problem problem) {
            throw new ScriptError(span, problem);
        }
    }
}
