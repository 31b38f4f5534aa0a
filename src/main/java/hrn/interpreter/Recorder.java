package hrn.interpreter;

import hrn.base.Problem;
import hrn.data.Csv;
import hrn.data.Fielded;
import hrn.data.ListValue;
import hrn.data.Named;
import hrn.data.Num;
import hrn.data.RecordValue;
import hrn.data.Table;
import hrn.data.TableBuilder;
import hrn.data.Text;
import hrn.data.Value;
import hrn.syntax.Entry;
import hrn.syntax.Identifier;
import hrn.syntax.Stmt;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers the rows of a schedule's call or an experiment's run. */
final class Recorder {
    /** One row, or with a table, one for each of its rows. */
    record Rows(RecordValue cells, @Nullable Table table) {
        /** With each definition, however deep, as its name, which is all of it that can outlive the process. */
        Rows withNamesAsText() {
            return new Rows((RecordValue) namesAsText(cells), table == null ? null : (Table) namesAsText(table));
        }

        private static Value namesAsText(Value value) {
            if (!holdsName(value)) {
                return value;
            }
            return value instanceof Named named ? new Text(named.name()) : value.copyParts(Rows::namesAsText);
        }

        private static boolean holdsName(Value value) {
            if (value instanceof Num || value instanceof Text) {
                return false;
            } else if (value instanceof ListValue list) {
                return !list.isNumeric() && list.asList().stream().anyMatch(Rows::holdsName);
            } else if (value instanceof Fielded fielded) {
                for (String name : fielded.names()) {
                    if (holdsName(fielded.field(name))) {
                        return true;
                    }
                }
            }
            return value instanceof Named;
        }
    }

    private final RecordValue leading;
    private final List<String> reserved;
    private final List<Rows> rows;

    /** The leading cells start every row, and no recorded value may take a reserved name. */
    Recorder(RecordValue leading, List<String> reserved) {
        this(leading, reserved, new ArrayList<>());
    }

    private Recorder(RecordValue leading, List<String> reserved, List<Rows> rows) {
        this.leading = leading;
        this.reserved = reserved;
        this.rows = rows;
    }

    /** A recorder that adds to the same rows, with more leading cells. */
    Recorder branch(RecordValue more) {
        return new Recorder(leading.with(more), reserved, rows);
    }

    List<Rows> rows() {
        return rows;
    }

    static Action compile(Stmt.RecordRow record, Expressions expressions) {
        Code[] codes =
                expressions.compile(record.entries().stream().map(Entry::value).toList());
        return Action.plain(
                record.span(),
                scope ->
                        Objects.requireNonNull(scope.recorder).add(record.entries(), Expressions.runAll(codes, scope)));
    }

    private void add(List<Entry> entries, Value[] values) {
        Map<String, Value> cells = leading.asMap();
        Table table = null;
        for (int i = 0; i < values.length; i++) {
            Entry entry = entries.get(i);
            Optional<Identifier> label = entry.label();
            if (values[i] instanceof Table given) {
                if (table != null || entry.name() != null) {
                    throw new Problem(
                            "a table cannot go in one cell",
                            "`record` takes one table, without a name, and adds all its rows");
                }
                table = given;
            } else if (label.isPresent()) {
                put(cells, label.get().text(), values[i]);
            } else if (values[i] instanceof RecordValue record) {
                record.asMap().forEach((name, value) -> put(cells, name, value));
            } else {
                throw new ScriptError(
                        entry.span(),
                        new Problem(
                                "this value needs a name for its column",
                                "write record name = " + entry.span().text()));
            }
        }
        if (table != null) {
            for (String name : table.names()) {
                requireNew(cells, name);
                // Reading the column here does its work on this run's thread, and puts any mistake on this line.
                table.column(name).forEach(cell -> Csv.requireWritable(name, cell));
            }
        }
        rows.add(new Rows(RecordValue.of(cells), table));
    }

    private void put(Map<String, Value> cells, String name, Value value) {
        requireNew(cells, name);
        Csv.requireWritable(name, value);
        cells.put(name, value instanceof Named named ? new Text(named.name()) : value);
    }

    private void requireNew(Map<String, Value> cells, String name) {
        if (reserved.contains(name) || cells.containsKey(name)) {
            throw new Problem("each row already has a column `" + name + "`", "give the recorded value another name");
        }
    }

    static void addTo(TableBuilder table, List<Rows> recorded) {
        for (Rows rows : recorded) {
            if (rows.table() == null) {
                table.add(rows.cells());
            } else {
                table.addAll(rows.cells(), rows.table());
            }
        }
    }

    /** The columns that a definition's `record` lines name, which its table has even with no rows. */
    static List<String> namedColumns(Stmt.Definition definition) {
        return Assignments.statements(definition.body()).stream()
                .flatMap(statement ->
                        statement instanceof Stmt.RecordRow record ? record.entries().stream() : Stream.empty())
                .flatMap(entry -> entry.label().stream())
                .map(Identifier::text)
                .toList();
    }

    static Table table(List<String> leading, List<Rows> recorded, Stmt.Definition definition) {
        var table = new TableBuilder();
        leading.forEach(table::declare);
        if (recorded.isEmpty()) {
            namedColumns(definition).forEach(table::declare);
        }
        addTo(table, recorded);
        return table.build();
    }
}
