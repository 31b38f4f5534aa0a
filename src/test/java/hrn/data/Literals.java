package hrn.data;

import java.util.LinkedHashMap;
import java.util.Map;

/** Short ways to write values in tests. */
public final class Literals {
    private Literals() {}

    /** Lines of a CSV file, in which a backtick stands for a quote. */
    public static Table csv(String... lines) {
        return Csv.read(
                new DataFile("data.csv", String.join("\n", lines).replace('`', '"')),
                CsvOptions.DEFAULT,
                warning -> {});
    }

    public static ListValue list(Object... elements) {
        return ListValue.generate(elements.length, i -> value(elements[i]));
    }

    public static RecordValue fields(Object... namesAndValues) {
        Map<String, Value> fields = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            fields.put((String) namesAndValues[i], value(namesAndValues[i + 1]));
        }
        return RecordValue.of(fields);
    }

    public static Table columns(Object... namesAndColumns) {
        Map<String, ListValue> columns = new LinkedHashMap<>();
        fields(namesAndColumns).asMap().forEach((name, column) -> columns.put(name, (ListValue) column));
        return Table.of(columns);
    }

    public static Value value(Object plain) {
        if (plain instanceof Number number) {
            return new Num(number.doubleValue());
        }
        if (plain instanceof Boolean truth) {
            return Bool.of(truth);
        }
        return plain instanceof String text ? new Text(text) : (Value) plain;
    }

    /** Stands for a network's or a task's definition. */
    public record Definition(String name) implements Named {
        @Override
        public String kind() {
            return "a definition";
        }
    }
}
