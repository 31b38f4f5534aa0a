package hrn.analysis;

import hrn.base.Numbers;
import hrn.base.Problem;
import hrn.base.Words;
import hrn.data.Bool;
import hrn.data.ListValue;
import hrn.data.None;
import hrn.data.Num;
import hrn.data.Table;
import hrn.data.Value;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import org.apache.commons.numbers.core.Sum;

/** Descriptive statistics. One that needs more values than there are is absent. */
public final class Sample {
    private final double[] values;

    /** Takes over the array, and never changes it. */
    public Sample(double... values) {
        this.values = values;
    }

    /** All the numbers in a value, a list or a matrix. The user, such as "`mean`", is for messages. */
    public static Sample of(Value value, String user) {
        if (value instanceof ListValue list && list.isNumeric()) {
            return new Sample(list.numbers());
        }
        DoubleStream.Builder numbers = DoubleStream.builder();
        gather(value, user, numbers);
        return new Sample(numbers.build().toArray());
    }

    private static void gather(Value value, String user, DoubleStream.Builder numbers) {
        if (value instanceof ListValue list) {
            list.forEach(element -> gather(element, user, numbers));
        } else if (value == None.NONE) {
            throw new Problem(user + " found `none` among the values", "to leave it out, write `xs[xs != none]`");
        } else {
            numbers.add(number(value)
                    .orElseThrow(() -> new Problem(
                            user + " needs numbers, but found " + value.describe(),
                            value instanceof Table ? "choose a column, as in `t.dprime`" : "")));
        }
    }

    /** `true` counts as 1 and `false` as 0. */
    static OptionalDouble number(Value value) {
        if (value instanceof Num number) {
            return OptionalDouble.of(number.value());
        }
        return value instanceof Bool ? OptionalDouble.of(value == Bool.TRUE ? 1 : 0) : OptionalDouble.empty();
    }

    static void requirePairs(Sample xs, Sample ys) {
        if (xs.size() != ys.size()) {
            throw new Problem("the two lists must pair up, but one has " + Words.count(xs.size(), "value")
                    + " and the other " + Words.grouped(ys.size()));
        }
    }

    public int size() {
        return values.length;
    }

    /** The sample's own array: do not change it. */
    double[] values() {
        return values;
    }

    public double sum() {
        return Sum.of(values).getAsDouble();
    }

    public OptionalDouble mean() {
        if (values.length == 0) {
            return OptionalDouble.empty();
        }
        Sum sum = Sum.of(values);
        double rough = sum.getAsDouble() / values.length;
        // Adding what the division left over makes the mean of equal values exactly that value.
        return OptionalDouble.of(rough + sum.addProduct(-rough, values.length).getAsDouble() / values.length);
    }

    /** The sum of squared distances from the mean. */
    double squares() {
        double mean = mean().orElse(0);
        Sum sum = Sum.create();
        for (double value : values) {
            sum.add((value - mean) * (value - mean));
        }
        return sum.getAsDouble();
    }

    /** Whether the values differ by no more than rounding error, so that a test would be a test of noise. */
    boolean isConstant() {
        return Numbers.near(min().orElse(0), max().orElse(0));
    }

    public OptionalDouble sd() {
        return values.length < 2
                ? OptionalDouble.empty()
                : OptionalDouble.of(Math.sqrt(squares() / (values.length - 1)));
    }

    public OptionalDouble median() {
        if (values.length == 0) {
            return OptionalDouble.empty();
        }
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return OptionalDouble.of(sorted[(sorted.length - 1) / 2] / 2 + sorted[sorted.length / 2] / 2);
    }

    public OptionalDouble min() {
        return Arrays.stream(values).min();
    }

    public OptionalDouble max() {
        return Arrays.stream(values).max();
    }
}
