package hrn.data;

import hrn.base.Limits;
import hrn.base.Words;
import java.lang.reflect.Array;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list. A list of numbers alone is held unboxed. A long list that grew by `join` may have spare room after
 * its end, which the next list to extend it takes, so that building one in a loop takes linear time.
 */
public final class ListValue implements Value, Iterable<Value> {
    public static final ListValue EMPTY = ofNumbers();

    private static final int SHORTEST_WITH_ROOM = 64;

    private final double @Nullable [] numbers;
    private final Value @Nullable [] values;
    private final int size;
    private final boolean holdsNetwork;
    private final @Nullable Coding labels;

    /** How much of the array all the lists that share it have used, or null if it has no room. */
    private final @Nullable AtomicInteger used;

    private ListValue(
            double @Nullable [] numbers,
            Value @Nullable [] values,
            int size,
            boolean holdsNetwork,
            @Nullable Coding labels,
            @Nullable AtomicInteger used) {
        this.numbers = numbers;
        this.values = values;
        this.size = size;
        this.holdsNetwork = holdsNetwork;
        this.labels = labels;
        this.used = used;
    }

    private ListValue(double[] numbers) {
        this(numbers, null, numbers.length, false, null, null);
    }

    /** Takes over the array, which the caller must not change afterwards. */
    public static ListValue ofNumbers(double... numbers) {
        for (int i = 0; i < numbers.length; i++) {
            if (!Double.isFinite(numbers[i])) {
                throw Num.notFinite();
            }
            numbers[i] += 0.0;
        }
        return new ListValue(numbers);
    }

    /** Takes over the array, which the caller must not change afterwards. */
    public static ListValue of(Value... values) {
        boolean numeric = true;
        boolean holdsNetwork = false;
        for (Value value : values) {
            numeric &= value instanceof Num;
            holdsNetwork |=
                    !(value instanceof Num || value instanceof Text || value instanceof Bool) && value.holdsNetwork();
        }
        if (!numeric) {
            return new ListValue(null, values, values.length, holdsNetwork, null, null);
        }
        double[] numbers = new double[values.length];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = ((Num) values[i]).value();
        }
        return new ListValue(numbers);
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
        ListValue[] lists = new ListValue[parts.size];
        double total = 0;
        boolean numeric = true;
        for (int i = 0; i < lists.length; i++) {
            lists[i] = parts.get(i) instanceof ListValue list ? list : of(parts.get(i));
            total += lists[i].size;
            numeric &= lists[i].isNumeric();
        }
        int size = Limits.elements(total, "this list");
        ListValue first = lists.length == 0 ? EMPTY : lists[0];
        boolean extended = first.isNumeric() == numeric && first.claimRoomFor(size);
        ListValue joined = extended
                ? new ListValue(first.numbers, first.values, size, parts.holdsNetwork, null, first.used)
                : blank(numeric, size, parts.holdsNetwork, first.size >= Math.max(SHORTEST_WITH_ROOM, size / 2));
        for (int i = extended ? 1 : 0, filled = extended ? first.size : 0;
                i < lists.length;
                filled += lists[i++].size) {
            Object from = numeric
                    ? lists[i].numbers
                    : lists[i].values != null
                            ? lists[i].values
                            : lists[i].asList().toArray();
            System.arraycopy(Objects.requireNonNull(from), 0, joined.storage(), filled, lists[i].size);
        }
        return joined;
    }

    private static ListValue blank(boolean numeric, int size, boolean holdsNetwork, boolean withRoom) {
        int capacity = withRoom ? size + size / 2 : size;
        return new ListValue(
                numeric ? new double[capacity] : null,
                numeric ? null : new Value[capacity],
                size,
                holdsNetwork,
                null,
                withRoom ? new AtomicInteger(size) : null);
    }

    private Object storage() {
        return numbers != null ? numbers : Objects.requireNonNull(values);
    }

    private boolean claimRoomFor(int total) {
        return used != null && total <= Array.getLength(storage()) && used.compareAndSet(size, total);
    }

    /** The same list, which also answers to the symbols of a localist coding. */
    public ListValue labelled(Coding coding) {
        return new ListValue(numbers, values, size, holdsNetwork, coding, used);
    }

    public Optional<Coding> labels() {
        return Optional.ofNullable(labels);
    }

    public int size() {
        return size;
    }

    /** Counts from 0. */
    public Value get(int index) {
        Objects.checkIndex(index, size);
        return numbers != null ? new Num(numbers[index]) : Objects.requireNonNull(values)[index];
    }

    /** Whether every element is a number, as holds of the empty list. */
    public boolean isNumeric() {
        return numbers != null;
    }

    /** The elements of a numeric list. The array may be the list's own: do not change it. */
    public double[] numbers() {
        return Objects.requireNonNull(numbers).length == size ? numbers : Arrays.copyOf(numbers, size);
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
        return new ListValue(chosen);
    }

    public List<Value> asList() {
        return new AbstractList<>() {
            @Override
            public Value get(int index) {
                return ListValue.this.get(index);
            }

            @Override
            public int size() {
                return size;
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
        return generate(size, i -> copier.apply(get(i)));
    }

    @Override
    public String kind() {
        return "a list";
    }

    @Override
    public String describe() {
        return size == 0 ? "an empty list" : "a list of " + Words.count(size, isNumeric() ? "number" : "value");
    }

    @Override
    public String show() {
        return asList().stream().map(Value::quoted).collect(Collectors.joining(", ", "[", "]"));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ListValue list
                && size == list.size
                && ((isNumeric() && list.isNumeric())
                        ? Arrays.equals(numbers(), list.numbers())
                        : asList().equals(list.asList()));
    }

    @Override
    public int hashCode() {
        return isNumeric() ? Arrays.hashCode(numbers()) : asList().hashCode();
    }

    @Override
    public String toString() {
        return show();
    }
}
