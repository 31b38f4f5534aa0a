package hrn.builtins;

import hrn.analysis.Filter;
import hrn.analysis.Groups;
import hrn.base.Problem;
import hrn.base.Words;
import hrn.data.Csv;
import hrn.data.ListValue;
import hrn.data.None;
import hrn.data.RecordValue;
import hrn.data.Table;
import hrn.data.TableBuilder;
import hrn.data.Value;
import hrn.interpreter.Builtin;
import hrn.interpreter.Call;
import hrn.interpreter.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Making, filtering, reading and writing tables. */
final class TableBuiltins {
    static final List<Builtin> ALL = List.of(
            Builtin.named("table")
                    .help(
                            "Makes a table from a list of records, one for each row, or from named columns. A record that lacks a field has `none` there. A single value fills its whole column.")
                    .example(
                            "print(table([{word = \"cat\", old = true}, {word = \"dog\", old = false}]))",
                            "print(table(length = [3, 4], dprime = [3.1, 2.2], model = \"HRN\"))")
                    .optional("records", Kind.LIST, "a record for each row")
                    .namedRest("columns", "a list, or a single value, for each column")
                    .body(TableBuiltins::table),
            Builtin.named("columns")
                    .help("Gives the names of a table's columns.")
                    .example("print(columns(table(length = [3, 4], dprime = [3.1, 2.2])))")
                    .required("table", Kind.TABLE, "any table")
                    .body(call -> ListValue.ofTexts(call.table("table").names())),
            Builtin.named("where")
                    .help(
                            "Gives the rows whose columns have the given values. Numbers match within rounding error, and a list means any of its values. Text that the column never has is an error.")
                    .example(
                            "t = table(model = [\"HRN\", \"HRN\", \"SRN\"], length = [3, 4, 3])",
                            "print(where(t, model = \"HRN\", length = [3, 5]))")
                    .required("table", Kind.TABLE, "the table to choose from")
                    .namedRest("conditions", "the value wanted in each named column")
                    .body(call -> Filter.where(call.table("table"), (RecordValue) call.value("conditions"))),
            Builtin.named("unique")
                    .help("Gives each distinct value of a list once, in order of first appearance.")
                    .example("print(unique([\"b\", \"a\", \"b\"]))")
                    .required("xs", Kind.LIST, "any list")
                    .body(call -> Groups.unique(call.list("xs"))),
            Builtin.named("read_csv")
                    .help(
                            "Reads a table from a CSV file whose first row names the columns. NA and empty cells become `none`, and a value in quotes stays text.")
                    .example(
                            "write_csv(table(word = [\"cat\", \"dog\"], frequency = [23, 75]), \"words.csv\")",
                            "print(read_csv(\"words.csv\"))")
                    .required("file", Kind.TEXT, "a file beside the script, or one that the script has written")
                    .body(call -> Csv.read(call.effects().read(call.text("file")), call.text("file"))),
            Builtin.named("write_csv")
                    .help(
                            "Writes a table to a CSV file in the results folder. Numbers are written in full, and a list or record in a cell as JSON.")
                    .example("write_csv(table(length = [3, 4], dprime = [3.1, 2.2]), \"means.csv\")")
                    .required("table", Kind.TABLE, "the table to write")
                    .required("file", Kind.TEXT, "the file's name")
                    .body(TableBuiltins::write));

    private TableBuiltins() {}

    private static Value table(Call call) {
        var columns = (RecordValue) call.value("columns");
        if (!call.has("records")) {
            return fromColumns(columns);
        }
        if (columns.size() > 0) {
            throw new Problem("`table` takes a list of records or named columns, not both");
        }
        var table = new TableBuilder();
        for (Value row : call.list("records")) {
            if (!(row instanceof RecordValue record)) {
                throw new Problem(
                        "each row of a table must be a record, but one is " + row.describe(),
                        "to make a column of a list, name it: `table(x = xs)`");
            }
            table.add(record);
        }
        return table.build();
    }

    private static Table fromColumns(RecordValue given) {
        Optional<String> first = given.names().stream()
                .filter(name -> given.field(name) instanceof ListValue)
                .findFirst();
        int rows = first.map(name -> ((ListValue) given.field(name)).size()).orElse(1);
        Map<String, ListValue> columns = new LinkedHashMap<>();
        given.asMap().forEach((name, value) -> {
            ListValue column = value instanceof ListValue list ? list : ListValue.generate(rows, row -> value);
            if (column.size() != rows) {
                throw new Problem(
                        "`" + first.orElseThrow() + "` has " + Words.count(rows, "value") + ", but `" + name + "` has "
                                + Words.grouped(column.size()),
                        "the columns of a table must be the same length");
            }
            columns.put(name, column);
        });
        return Table.of(columns);
    }

    private static Value write(Call call) {
        Table table = call.table("table");
        call.effects().write(call.text("file"), Csv.write(table));
        Csv.warnings(table).forEach(Warnings.of(call));
        return None.NONE;
    }
}
