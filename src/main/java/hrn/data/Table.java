package hrn.data;

import hrn.base.Problem;
import hrn.base.Spelling;
import hrn.base.Words;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Named columns of equal length. A column is worked out when it is first read, as most of `evaluate`'s never are. */
public final class Table implements Fielded {
    private final int rows;
    private final List<String> names;
    private final boolean holdsNetwork;
    private boolean showsBriefly;

    // Parallel runs may race to fill a column of a top-level table. That is harmless, as they get equal, immutable
    // lists.
    private final @Nullable ListValue[] columns;
    private final IntFunction<ListValue> source;

    private Table(int rows, List<String> names, IntFunction<ListValue> source, boolean holdsNetwork) {
        this.rows = rows;
        this.names = names;
        this.columns = new ListValue[names.size()];
        this.source = source;
        this.holdsNetwork = holdsNetwork;
    }

    /** The columns come in the map's order. */
    public static Table of(Map<String, ListValue> columns) {
        List<ListValue> lists = List.copyOf(columns.values());
        return new Table(
                lists.isEmpty() ? 0 : lists.get(0).size(),
                List.copyOf(columns.keySet()),
                lists::get,
                lists.stream().anyMatch(Value::holdsNetwork));
    }

    /** The source gives the column at a position, which must hold no network. */
    public static Table lazy(int rows, List<String> names, IntFunction<ListValue> source) {
        return new Table(rows, names, source, false);
    }

    private ListValue column(int position) {
        ListValue column = columns[position];
        if (column == null) {
            column = source.apply(position);
            columns[position] = column;
        }
        return column;
    }

    /** The same table, which `print` fits to a page, as its columns of activity are too wide to read whole. */
    public Table shownBriefly() {
        Table brief = select(IntStream.range(0, rows).toArray());
        brief.showsBriefly = true;
        return brief;
    }

    boolean showsBriefly() {
        return showsBriefly;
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
        return column(index);
    }

    @Override
    public Value field(String name) {
        return column(name);
    }

    /** Counts from 0. */
    public RecordValue row(int index) {
        Value[] cells = new Value[names.size()];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = column(i).get(index);
        }
        return new RecordValue(names, cells);
    }

    /** The rows at these indices, which count from 0. */
    public Table select(int[] indices) {
        // Rows of a selection are taken from its origin, so that filtering over and over builds no chain.
        Selection chosen = source instanceof Selection earlier
                ? new Selection(
                        earlier.origin,
                        Arrays.stream(indices).map(row -> earlier.rows[row]).toArray())
                : new Selection(this, indices);
        return new Table(indices.length, names, chosen, holdsNetwork);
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
        return showsBriefly ? FittedTable.page(this) : TableText.whole(this);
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

    private static final class Selection implements IntFunction<ListValue> {
        final Table origin;
        final int[] rows;

        Selection(Table origin, int[] rows) {
            this.origin = origin;
            this.rows = rows;
        }

        @Override
        public ListValue apply(int position) {
            return origin.column(position).select(rows);
        }
    }
}
