package hrn.interpreter;

import hrn.base.Limits;
import hrn.base.Numbers;
import hrn.base.Problem;
import hrn.base.Words;
import hrn.data.Bool;
import hrn.data.ListValue;
import hrn.data.Named;
import hrn.data.None;
import hrn.data.Num;
import hrn.data.Text;
import hrn.data.Value;
import hrn.graph.Binary;
import hrn.syntax.Operator;
import hrn.syntax.Span;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Operators on values. They work element by element, as in R. */
public final class Operations {
    private static final int LONGEST_SCANNED = 16;

    private Operations() {}

    /** The function behind an arithmetic operator. */
    static @Nullable Binary arithmeticOf(Operator operator) {
        return switch (operator) {
            case ADD -> Binary.ADD;
            case SUBTRACT -> Binary.SUBTRACT;
            case MULTIPLY -> Binary.MULTIPLY;
            case DIVIDE -> Binary.DIVIDE;
            case REMAINDER -> Binary.REMAINDER;
            case POWER -> Binary.POWER;
            default -> null;
        };
    }

    static Value apply(Operator operator, Value a, Value b) {
        if (a instanceof Signal || b instanceof Signal) {
            return Signals.apply(operator, a, b);
        }
        return switch (operator) {
            case IN -> contains(a, b);
            case RANGE -> range(a, b);
            case PRODUCT -> Signal.isIn(a) || Signal.isIn(b) ? Signals.apply(operator, a, b) : Matrices.product(a, b);
            case CONNECTION -> ConnectionValue.between(a, b);
            default ->
                a instanceof ListValue || b instanceof ListValue ? elementwise(operator, a, b) : single(operator, a, b);
        };
    }

    private static Value elementwise(Operator operator, Value a, Value b) {
        int size = a instanceof ListValue list ? list.size() : ((ListValue) b).size();
        if (a instanceof ListValue && b instanceof ListValue other && other.size() != size) {
            throw new Problem(
                    "`" + operator.symbol() + "` works element by element, but one list has "
                            + Words.count(size, "element") + " and the other has " + Words.grouped(other.size()),
                    (operator == Operator.EQUAL || operator == Operator.UNEQUAL)
                            ? "same(a, b) compares whole values"
                            : operator == Operator.ADD ? "join(a, b) strings lists together" : "");
        }
        Binary function = arithmeticOf(operator);
        double[] left = numbersOf(a);
        double[] right = numbersOf(b);
        if (function == null || left == null || right == null) {
            return ListValue.generate(
                    size,
                    i -> apply(
                            operator,
                            a instanceof ListValue list ? list.get(i) : a,
                            b instanceof ListValue list ? list.get(i) : b));
        }
        double[] results = new double[size];
        for (int i = 0; i < size; i++) {
            results[i] = calculate(function, left[a instanceof Num ? 0 : i], right[b instanceof Num ? 0 : i]);
        }
        return ListValue.ofNumbers(results);
    }

    private static double @Nullable [] numbersOf(Value value) {
        if (value instanceof Num number) {
            return new double[] {number.value()};
        }
        return value instanceof ListValue list && list.isNumeric() ? list.numbers() : null;
    }

    static double calculate(Binary function, double a, double b) {
        double result = function.apply(a, b);
        if (Double.isFinite(result)) {
            return result;
        } else if (b == 0 && (function == Binary.DIVIDE || function == Binary.REMAINDER)) {
            throw new Problem("this divides by zero");
        }
        throw new Problem(
                Double.isNaN(result)
                        ? "a negative number cannot be raised to a fractional power"
                        : "the result is too large to be a number");
    }

    private static Value single(Operator operator, Value a, Value b) {
        Binary function = arithmeticOf(operator);
        if (function != null) {
            return new Num(calculate(function, number(a, operator), number(b, operator)));
        }
        return Bool.of(
                switch (operator) {
                    case EQUAL -> equal(a, b);
                    case UNEQUAL -> !equal(a, b);
                    case AND -> Boolean.logicalAnd(truth(a, "and"), truth(b, "and"));
                    case OR -> Boolean.logicalOr(truth(a, "or"), truth(b, "or"));
                    default ->
                        (a instanceof Text x && b instanceof Text y)
                                ? holds(operator, x.value().compareTo(y.value()), 0)
                                : holds(operator, number(a, operator), number(b, operator));
                });
    }

    /** Works out a comparison of two numbers. */
    static boolean holds(Operator operator, double a, double b) {
        return switch (operator) {
            case EQUAL -> a == b;
            case UNEQUAL -> a != b;
            case LESS -> a < b;
            case AT_MOST -> a <= b;
            case GREATER -> a > b;
            case AT_LEAST -> a >= b;
            default -> throw new IllegalArgumentException(operator + " is no comparison");
        };
    }

    static boolean isComparison(Operator operator) {
        return EnumSet.range(Operator.EQUAL, Operator.AT_LEAST).contains(operator);
    }

    /** A definition equals its name, as that is how a table holds it, and `true` equals 1. */
    public static boolean equal(Value a, Value b) {
        return a == b
                || (a.getClass() == b.getClass() ? a.equals(b) : canonical(a).equals(canonical(b)));
    }

    private static Value canonical(Value value) {
        if (value instanceof Text || value instanceof Num) {
            return value;
        } else if (value instanceof Bool) {
            return new Num(value == Bool.TRUE ? 1 : 0);
        }
        return value instanceof Named named ? new Text(named.name()) : value;
    }

    private static double number(Value value, Operator operator) {
        if (value instanceof Num number) {
            return number.value();
        } else if (value instanceof Bool) {
            return value == Bool.TRUE ? 1 : 0;
        }
        String hint = value == None.NONE
                ? "xs[xs != none] leaves `none` out of a list; a function gives `none` if it reaches no `return`"
                : value instanceof Text && operator == Operator.ADD
                        ? "put values into text with braces, as in \"list {n}\""
                        : Hints.forUnexpected(value);
        throw new Problem("`" + operator.symbol() + "` needs numbers, but one side is " + value.describe(), hint);
    }

    private static boolean truth(Value value, String word) {
        if (!(value instanceof Bool)) {
            throw new Problem("`" + word + "` needs `true` or `false`, but is given " + value.describe());
        }
        return value == Bool.TRUE;
    }

    static Value not(Value value) {
        if (value instanceof Signal) {
            return Signals.apply(Operator.EQUAL, value, new Num(0));
        }
        return value instanceof ListValue list
                ? ListValue.generate(list.size(), i -> not(list.get(i)))
                : Bool.of(!truth(value, "not"));
    }

    static boolean condition(Value value, Span span) {
        if (value instanceof Bool) {
            return value == Bool.TRUE;
        } else if (value instanceof ListValue list && list.size() == 1 && list.get(0) instanceof Bool) {
            return list.get(0) == Bool.TRUE;
        }
        throw new ScriptError(
                span,
                new Problem(
                        "a condition must be one `true` or `false`, but this is " + value.describe(),
                        value instanceof ListValue
                                ? "all(xs), any(xs) and same(a, b) each give one"
                                : value instanceof Num
                                        ? "compare it with something, as in x != 0"
                                        : Hints.forUnexpected(value)));
    }

    private static Value contains(Value wanted, Value among) {
        if (!(among instanceof ListValue list)) {
            throw new Problem(
                    "the right side of `in` must be a list, but it is " + among.describe(), Hints.forUnexpected(among));
        }
        if (wanted instanceof ListValue each) {
            Predicate<Value> isThere = membership(list, each.size());
            return ListValue.generate(each.size(), i -> Bool.of(isThere.test(each.get(i))));
        }
        return Bool.of(indexOf(list, wanted) >= 0);
    }

    /** Counts from 0, and gives -1 for an absent value. */
    public static int indexOf(ListValue list, Value wanted) {
        for (int i = 0; i < list.size(); i++) {
            if (equal(list.get(i), wanted)) {
                return i;
            }
        }
        return -1;
    }

    /** A test for being in the list, made quick if it is to be asked many times. */
    public static Predicate<Value> membership(ListValue list, int questions) {
        if (Math.min(list.size(), questions) <= LONGEST_SCANNED) {
            return value -> indexOf(list, value) >= 0;
        }
        Set<Value> members = new HashSet<>();
        list.forEach(member -> members.add(canonical(member)));
        return value -> members.contains(canonical(value));
    }

    private static Value range(Value from, Value to) {
        long first = rangeEnd(from);
        double[] numbers = new double[Limits.elements((double) Math.max(0, rangeEnd(to) - first + 1), "this range")];
        Arrays.setAll(numbers, i -> (double) (first + i));
        return ListValue.ofNumbers(numbers);
    }

    static long rangeEnd(Value end) {
        if (!(end instanceof Num number) || !Numbers.isWhole(number.value())) {
            throw new Problem(
                    "the ends of a range must be whole numbers, but one is " + end.describe(),
                    end instanceof Num ? "for steps of a tenth, write (0..10) / 10" : Hints.forUnexpected(end));
        }
        return (long) number.value();
    }
}
