package hrn.data;

import hrn.base.Problem;
import hrn.base.Spelling;
import hrn.base.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Named columns of equal length. A column is worked out when it is first read, as most of `evaluate`'s never are. */
public final class Table implements Fielded {
    private final int rows;
    private final List<String> names;
    private final List<Column> columns;
    private final boolean holdsNetwork;

    private Table(int rows, Map<String, Supplier<ListValue>> columns, boolean holdsNetwork) {
        this.rows = rows;
        this.names = List.copyOf(columns.keySet());
        this.columns = new ArrayList<>();
        columns.values().forEach(source -> this.columns.add(new Column(source)));
        this.holdsNetwork = holdsNetwork;
    }

    /** The columns come in the map's order. */
    public static Table of(Map<String, ListValue> columns) {
        Map<String, Supplier<ListValue>> sources = new LinkedHashMap<>();
        columns.forEach((name, column) -> sources.put(name, () -> column));
        int rows = columns.values().stream().findFirst().map(ListValue::size).orElse(0);
        return new Table(rows, sources, columns.values().stream().anyMatch(Value::holdsNetwork));
    }

    /** For columns that hold no network. */
    public static Table lazy(int rows, Map<String, Supplier<ListValue>> columns) {
        return new Table(rows, columns, false);
    }

    public int rowCount() {
        return rows;
    }

    @Override
    public List<String> names() {
        return names;
    }

    public boolean has(String name) {
        return names.contains(name);
    }

    public ListValue column(String name) {
        int index = names.indexOf(name);
        if (index < 0) {
            throw new Problem(
                    "this table has no column `" + name + "`", Spelling.hintOrList(name, names, "its columns are"));
        }
        return columns.get(index).values();
    }

    @Override
    public Value field(String name) {
        return column(name);
    }

    /** Counts from 0. */
    public RecordValue row(int index) {
        Value[] cells = new Value[names.size()];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = columns.get(i).values().get(index);
        }
        return new RecordValue(names, cells);
    }

    /** The rows at these indices, which count from 0. */
    public Table select(int[] indices) {
        Map<String, Supplier<ListValue>> chosen = new LinkedHashMap<>();
        names.forEach(name -> chosen.put(name, () -> column(name).select(indices)));
        return new Table(indices.length, chosen, holdsNetwork);
    }

    @Override
    public boolean holdsNetwork() {
        return holdsNetwork;
    }

    @Override
    public Value copyParts(UnaryOperator<Value> copier) {
        Map<String, ListValue> copies = new LinkedHashMap<>();
        names.forEach(name -> copies.put(name, (ListValue) copier.apply(column(name))));
        return of(copies);
    }

    @Override
    public String kind() {
        return "a table";
    }

    @Override
    public String show() {
        return TableText.whole(this);
    }

    @Override
    public String quoted() {
        return "a table of " + Words.count(rows, "row");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Table table
                && names.equals(table.names)
                && names.stream().allMatch(name -> column(name).equals(table.column(name)));
    }

    @Override
    public int hashCode() {
        return names.hashCode() + rows;
    }

    @Override
    public String toString() {
        return show();
    }

    private static final class Column {
        private Supplier<ListValue> source;

        Column(Supplier<ListValue> source) {
            this.source = source;
        }

        // Parallel runs may read one top-level table.
        synchronized ListValue values() {
            ListValue values = source.get();
            source = () -> values;
            return values;
        }
    }
}
