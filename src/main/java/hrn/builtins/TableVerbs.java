package hrn.builtins;

import hrn.analysis.Merge;
import hrn.base.Problem;
import hrn.base.Words;
import hrn.data.Bool;
import hrn.data.ListValue;
import hrn.data.RecordValue;
import hrn.data.Table;
import hrn.data.TableBuilder;
import hrn.data.Value;
import hrn.interpreter.Builtin;
import hrn.interpreter.Call;
import hrn.interpreter.Kind;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Making a table from other tables, under the names that R gives these jobs. */
final class TableVerbs {
    private static final String WORDS = "words = table(word = [\"cat\", \"dog\"], frequency = [23, 75])";

    static final List<Builtin> ALL = List.of(
            Builtin.named("mutate")
                    .help("Gives a table with columns added or replaced. A single value fills its whole column.")
                    .example(WORDS, "print(mutate(words, common = words.frequency > 50, list = \"A\"))")
                    .required("table", Kind.TABLE, "the table to start from")
                    .namedRest("columns", "a list, or a single value, for each column")
                    .body(call -> mutate(call.table("table"), (RecordValue) call.value("columns"))),
            Builtin.named("select")
                    .help("Gives some columns of a table, in the order named.")
                    .example(
                            WORDS,
                            "print(select(words, \"frequency\", \"word\"))",
                            "print(select(words, without(columns(words), \"word\")))")
                    .required("table", Kind.TABLE, "the table to choose from")
                    .rest("columns", Kind.NAMES, "the columns to keep")
                    .body(call -> select(call.table("table"), ListValue.join(call.list("columns")))),
            Builtin.named("rename")
                    .help("Gives a table with new names for some of its columns.")
                    .example(WORDS, "print(rename(words, input = \"word\"))")
                    .required("table", Kind.TABLE, "the table to start from")
                    .namedRest("names", "for each new name, the old one in quotes")
                    .body(call -> rename(call.table("table"), (RecordValue) call.value("names"))),
            Builtin.named("rbind")
                    .help(
                            "Stacks tables, matching their columns by name. A table that lacks a column has `none` there.")
                    .example(WORDS, "print(rbind(words, table(word = \"hen\")))")
                    .rest("tables", Kind.TABLE.or(Kind.LIST), "tables, or lists of them")
                    .body(TableVerbs::stack),
            Builtin.named("merge")
                    .help(
                            "Joins two tables side by side, pairing the rows that agree in some columns. Other columns that both have get _x and _y after their names.")
                    .example(
                            WORDS,
                            "print(merge(table(word = [\"dog\", \"cat\", \"dog\"], rt = [512, 640, 498]), words))")
                    .required("x", Kind.TABLE, "the table whose order is kept")
                    .required("y", Kind.TABLE, "the table to look in")
                    .optional("by", Kind.NAMES, "the columns that must agree; by default, all that both tables have")
                    .optional(
                            "all_x",
                            Kind.BOOLEAN,
                            "whether to keep rows of x that have no match; by default they are left out with a warning")
                    .optional("all_y", Kind.BOOLEAN, Bool.FALSE, "whether to keep rows of y that have no match")
                    .body(TableVerbs::merge));

    private TableVerbs() {}

    private static Table mutate(Table table, RecordValue given) {
        Map<String, ListValue> columns = new LinkedHashMap<>();
        table.names().forEach(name -> columns.put(name, table.column(name)));
        given.asMap()
                .forEach((name, value) -> columns.put(
                        name,
                        TableBuiltins.column(
                                name,
                                value,
                                table.rowCount(),
                                "the table has " + Words.count(table.rowCount(), "row"))));
        return Table.of(columns);
    }

    private static Table select(Table table, ListValue names) {
        if (names.size() == 0) {
            throw new Problem("`select` needs the name of at least one column");
        }
        Map<String, ListValue> columns = new LinkedHashMap<>();
        names.forEach(name -> columns.put(name.show(), table.column(name.show())));
        return Table.of(columns);
    }

    private static Table rename(Table table, RecordValue given) {
        Map<String, String> newNames = new HashMap<>();
        given.asMap().forEach((name, value) -> {
            String old = Kind.COLUMN.require(value, "`" + name + "`").show();
            table.column(old);
            if (newNames.put(old, name) != null) {
                throw new Problem("`" + old + "` is given two new names");
            }
        });
        Map<String, ListValue> columns = new LinkedHashMap<>();
        for (String old : table.names()) {
            String name = newNames.getOrDefault(old, old);
            if (columns.put(name, table.column(old)) != null) {
                throw new Problem("the table already has a column `" + name + "`");
            }
        }
        return Table.of(columns);
    }

    private static Table stack(Call call) {
        var stacked = new TableBuilder();
        for (Value table : ListValue.join(call.list("tables"))) {
            stacked.addAll(RecordValue.EMPTY, (Table) Kind.TABLE.require(table, "each thing to stack"));
        }
        return stacked.build();
    }

    private static Table merge(Call call) {
        Table x = call.table("x");
        Table y = call.table("y");
        List<String> by = call.has("by")
                ? call.names("by")
                : x.names().stream().filter(y::has).toList();
        if (by.isEmpty()) {
            throw new Problem(
                    "there is no column to match these tables by", "give two columns the same name with `rename`");
        }
        var merge = new Merge(x, y, by);
        if (!call.has("all_x") && merge.unmatchedInX() > 0) {
            Warnings.of(call)
                    .accept("`merge` left out " + Words.count(merge.unmatchedInX(), "row")
                            + " of the first table with no match in " + Words.names(by)
                            + "; all_x = true keeps such rows");
        }
        return merge.table(call.flag("all_x"), call.flag("all_y"));
    }
}
