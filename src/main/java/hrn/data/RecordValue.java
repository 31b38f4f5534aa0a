package hrn.data;

import hrn.base.Problem;
import hrn.base.Spelling;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Named values, in the order they were given. Records with the same fields in another order are equal. */
public final class RecordValue implements Fielded {
    public static final RecordValue EMPTY = new RecordValue(List.of(), new Value[0]);

    private final List<String> names;
    private final Value[] values;

    /** Takes over both, so that the many records made by one line of a script can share their names. */
    public RecordValue(List<String> names, Value... values) {
        this.names = names;
        this.values = values;
    }

    public static RecordValue of(Map<String, ? extends Value> fields) {
        return new RecordValue(List.copyOf(fields.keySet()), fields.values().toArray(new Value[0]));
    }

    @Override
    public List<String> names() {
        return names;
    }

    public int size() {
        return values.length;
    }

    /** Counts from 0. */
    public Value get(int index) {
        return values[index];
    }

    public Optional<Value> find(String name) {
        int index = names.indexOf(name);
        return index < 0 ? Optional.empty() : Optional.of(values[index]);
    }

    @Override
    public Value field(String name) {
        int index = names.indexOf(name);
        if (index < 0) {
            throw new Problem("this record has no `" + name + "`", Spelling.hintOrList(name, names, "it has"));
        }
        return values[index];
    }

    /** These fields and then the other's, which replace any of the same name. */
    public RecordValue with(RecordValue other) {
        if (size() == 0 || other.size() == 0) {
            return size() == 0 ? other : this;
        }
        Map<String, Value> fields = asMap();
        fields.putAll(other.asMap());
        return of(fields);
    }

    public Map<String, Value> asMap() {
        Map<String, Value> fields = new LinkedHashMap<>();
        for (int i = 0; i < values.length; i++) {
            fields.put(names.get(i), values[i]);
        }
        return fields;
    }

    @Override
    public boolean holdsNetwork() {
        for (Value value : values) {
            if (value.holdsNetwork()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Value copyParts(UnaryOperator<Value> copier) {
        return new RecordValue(names, Arrays.stream(values).map(copier).toArray(Value[]::new));
    }

    @Override
    public String kind() {
        return "a record";
    }

    @Override
    public String show() {
        return IntStream.range(0, size())
                .mapToObj(i -> names.get(i) + " = " + values[i].quoted())
                .collect(Collectors.joining(", ", "{", "}"));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RecordValue record && asMap().equals(record.asMap());
    }

    @Override
    public int hashCode() {
        return asMap().hashCode();
    }

    @Override
    public String toString() {
        return show();
    }
}
