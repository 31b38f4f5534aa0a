package hrn.builtins;

import hrn.analysis.Filter;
import hrn.analysis.Groups;
import hrn.base.Problem;
import hrn.base.Words;
import hrn.data.ListValue;
import hrn.data.RecordValue;
import hrn.data.Table;
import hrn.data.TableBuilder;
import hrn.data.Trial;
import hrn.data.TrialTable;
import hrn.data.Value;
import hrn.interpreter.Builtin;
import hrn.interpreter.Call;
import hrn.interpreter.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Making and filtering tables. */
final class TableBuiltins {
    static final List<Builtin> ALL = List.of(
            Builtin.named("table")
                    .help(
                            "Makes a table from a list of records, one for each row, or from named columns. A record that lacks a field has `none` there. A single value fills its whole column. A list of trials gives a row for each step.")
                    .example(
                            "print(table([{word = \"cat\", old = true}, {word = \"dog\", old = false}]))",
                            "print(table(length = [3, 4], dprime = [3.1, 2.2], model = \"HRN\"))")
                    .optional("records", Kind.LIST, "a record for each row, or a list of trials")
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
                    .body(call -> Groups.unique(call.list("xs"))));

    private TableBuiltins() {}

    private static Value table(Call call) {
        var columns = (RecordValue) call.value("columns");
        if (!call.has("records")) {
            return fromColumns(columns);
        }
        if (columns.size() > 0) {
            throw new Problem("`table` takes a list of records or named columns, not both");
        }
        List<Value> given = call.list("records").asList();
        if (!given.isEmpty() && given.stream().allMatch(Trial.class::isInstance)) {
            return TrialTable.table(given.stream().map(Trial.class::cast).toList());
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
        String standard = "`" + first.orElse("") + "` has " + Words.count(rows, "value");
        given.asMap().forEach((name, value) -> columns.put(name, column(name, value, rows, standard)));
        return Table.of(columns);
    }

    /** A list of the right length, or a single value repeated. The last argument says what set that length. */
    static ListValue column(String name, Value value, int rows, String standard) {
        ListValue column = value instanceof ListValue list ? list : ListValue.generate(rows, row -> value);
        if (column.size() != rows) {
            throw new Problem(
                    standard + ", but `" + name + "` has " + Words.grouped(column.size()),
                    "the columns of a table must be the same length");
        }
        return column;
    }
}
