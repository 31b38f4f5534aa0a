package hrn.data;

import hrn.base.Limits;
import hrn.base.Words;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An immutable list. A list of numbers alone is held unboxed. */
public final class ListValue implements Value, Iterable<Value> {
    public static final ListValue EMPTY = new ListValue(new double[0], null, null);

    private final double @Nullable [] numbers;
    private final Value @Nullable [] values;
    private final @Nullable Coding labels;
    private final boolean holdsNetwork;

    private ListValue(double @Nullable [] numbers, Value @Nullable [] values, @Nullable Coding labels) {
        this.numbers = numbers;
        this.values = values;
        this.labels = labels;
        boolean found = false;
        for (int i = 0; values != null && i < values.length && !found; i++) {
            found = values[i].holdsNetwork();
        }
        this.holdsNetwork = found;
    }

    /** Takes over the array, which the caller must not change afterwards. */
    public static ListValue ofNumbers(double... numbers) {
        for (int i = 0; i < numbers.length; i++) {
            if (!Double.isFinite(numbers[i])) {
                throw Num.notFinite();
            }
            numbers[i] += 0.0;
        }
        return new ListValue(numbers, null, null);
    }

    /** Takes over the array, which the caller must not change afterwards. */
    public static ListValue of(Value... values) {
        for (Value value : values) {
            if (!(value instanceof Num)) {
                return new ListValue(null, values, null);
            }
        }
        double[] numbers = new double[values.length];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = ((Num) values[i]).value();
        }
        return new ListValue(numbers, null, null);
    }

    public static ListValue of(Collection<? extends Value> values) {
        return of(values.toArray(new Value[0]));
    }

    public static ListValue ofTexts(Collection<String> texts) {
        return of(texts.stream().map(Text::new).toList());
    }

    public static ListValue ofRows(double[][] rows) {
        return generate(rows.length, i -> ofNumbers(rows[i]));
    }

    /** The list whose element at each index, counting from 0, is what the function gives. */
    public static ListValue generate(int size, IntFunction<Value> element) {
        Value[] values = new Value[size];
        for (int i = 0; i < size; i++) {
            values[i] = element.apply(i);
        }
        return of(values);
    }

    /** The elements of those parts that are lists, and the other parts themselves, in order. */
    public static ListValue join(ListValue parts) {
        double total = 0;
        boolean numeric = true;
        for (Value part : parts) {
            total += part instanceof ListValue list ? list.size() : 1;
            numeric &= part instanceof ListValue list ? list.isNumeric() : part instanceof Num;
        }
        int size = Limits.elements(total, "this list");
        double[] numbers = new double[numeric ? size : 0];
        Value[] values = new Value[numeric ? 0 : size];
        int filled = 0;
        for (Value part : parts) {
            ListValue list = part instanceof ListValue given ? given : of(part);
            if (numeric) {
                System.arraycopy(list.numbers(), 0, numbers, filled, list.size());
            } else {
                System.arraycopy(
                        list.values != null ? list.values : list.asList().toArray(), 0, values, filled, list.size());
            }
            filled += list.size();
        }
        return numeric ? new ListValue(numbers, null, null) : new ListValue(null, values, null);
    }

    /** The same list, which also answers to the symbols of a localist coding. */
    public ListValue labelled(Coding coding) {
        return new ListValue(numbers, values, coding);
    }

    public Optional<Coding> labels() {
        return Optional.ofNullable(labels);
    }

    public int size() {
        return numbers != null ? numbers.length : Objects.requireNonNull(values).length;
    }

    /** Counts from 0. */
    public Value get(int index) {
        return numbers != null ? new Num(numbers[index]) : Objects.requireNonNull(values)[index];
    }

    /** Whether every element is a number, as holds of the empty list. */
    public boolean isNumeric() {
        return numbers != null;
    }

    /** The elements of a numeric list. The array is the list's own: do not change it. */
    public double[] numbers() {
        return Objects.requireNonNull(numbers);
    }

    /** The elements at these indices, which count from 0. */
    public ListValue select(int[] indices) {
        if (numbers == null) {
            return generate(indices.length, i -> get(indices[i]));
        }
        double[] chosen = new double[indices.length];
        for (int i = 0; i < chosen.length; i++) {
            chosen[i] = numbers[indices[i]];
        }
        return new ListValue(chosen, null, null);
    }

    public List<Value> asList() {
        return new AbstractList<>() {
            @Override
            public Value get(int index) {
                return ListValue.this.get(index);
            }

            @Override
            public int size() {
                return ListValue.this.size();
            }
        };
    }

    @Override
    public Iterator<Value> iterator() {
        return asList().iterator();
    }

    @Override
    public boolean holdsNetwork() {
        return holdsNetwork;
    }

    @Override
    public Value copyParts(UnaryOperator<Value> copier) {
        return generate(size(), i -> copier.apply(get(i)));
    }

    @Override
    public String kind() {
        return "a list";
    }

    @Override
    public String describe() {
        return size() == 0 ? "an empty list" : "a list of " + Words.count(size(), isNumeric() ? "number" : "value");
    }

    @Override
    public String show() {
        return asList().stream().map(Value::quoted).collect(Collectors.joining(", ", "[", "]"));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ListValue list
                && Arrays.equals(numbers, list.numbers)
                && Arrays.equals(values, list.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(numbers) + Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return show();
    }
}
