package hrn.data;

import hrn.base.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers rows into a table. Columns come in the order first met, and a row that lacks one has `none` there. */
public final class TableBuilder {
    private final Map<String, List<Value>> columns = new LinkedHashMap<>();
    private int rows;

    /** Makes sure of a column even if no row comes to have it. */
    public TableBuilder declare(String name) {
        cells(name);
        return this;
    }

    public TableBuilder add(RecordValue row) {
        for (int i = 0; i < row.size(); i++) {
            cells(row.names().get(i)).add(row.get(i));
        }
        rows = Limits.elements(rows + 1, "this table");
        return this;
    }

    /** Adds every row of the table, each with the same leading cells. */
    public TableBuilder addAll(RecordValue leading, Table table) {
        int total = Limits.elements((double) rows + table.rowCount(), "this table");
        for (int i = 0; i < leading.size(); i++) {
            cells(leading.names().get(i)).addAll(Collections.nCopies(table.rowCount(), leading.get(i)));
        }
        table.names().forEach(name -> cells(name).addAll(table.column(name).asList()));
        rows = total;
        return this;
    }

    public Table build() {
        Map<String, ListValue> built = new LinkedHashMap<>();
        List.copyOf(columns.keySet()).forEach(name -> built.put(name, ListValue.of(cells(name))));
        return Table.of(built);
    }

    private List<Value> cells(String name) {
        List<Value> cells = columns.computeIfAbsent(name, unused -> new ArrayList<>());
        while (cells.size() < rows) {
            cells.add(None.NONE);
        }
        return cells;
    }
}
