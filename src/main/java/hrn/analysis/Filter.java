package hrn.analysis;

import hrn.base.Problem;
import hrn.base.Spelling;
import hrn.base.Words;
import hrn.data.ListValue;
import hrn.data.None;
import hrn.data.RecordValue;
import hrn.data.Table;
import hrn.data.Text;
import hrn.data.Value;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Chooses rows by the values of their cells. A value that could never match is taken for a slip. */
public final class Filter {
    private Filter() {}

    public static Table where(Table table, RecordValue conditions) {
        IntPredicate keep = row -> true;
        for (String name : conditions.names()) {
            ListValue column = table.column(name);
            List<Value> choices = choices(conditions.field(name), column);
            choices.forEach(choice -> requirePossible(choice, name, column));
            keep = keep.and(row -> matchesAny(column.get(row), choices));
        }
        return table.select(IntStream.range(0, table.rowCount()).filter(keep).toArray());
    }

    private static boolean matchesAny(Value cell, List<Value> choices) {
        for (Value choice : choices) {
            if (Cells.match(cell, choice)) {
                return true;
            }
        }
        return false;
    }

    /** A list offers choices, unless the cells are themselves such lists. */
    private static List<Value> choices(Value wanted, ListValue column) {
        return wanted instanceof ListValue list && depth(list) >= depth(column) ? list.asList() : List.of(wanted);
    }

    private static int depth(Value value) {
        if (!(value instanceof ListValue list)) {
            return 0;
        }
        return 1
                + (list.isNumeric()
                        ? 0
                        : list.asList().stream().mapToInt(Filter::depth).max().orElse(0));
    }

    private static void requirePossible(Value choice, String name, ListValue column) {
        Value wanted = Cells.plain(choice);
        Predicate<Value> possible =
                wanted instanceof Text ? wanted::equals : cell -> cell.kind().equals(wanted.kind());
        if (wanted == None.NONE
                || column.size() == 0
                || column.asList().stream().map(Cells::plain).anyMatch(possible)) {
            return;
        }
        List<Value> present =
                column.asList().stream().map(Cells::plain).distinct().toList();
        List<String> texts =
                present.stream().filter(Text.class::isInstance).map(Value::show).toList();
        String hint = Spelling.nearest(wanted.show(), texts)
                .map(close -> "did you mean " + new Text(close).quoted() + "?")
                .orElseGet(() -> "it has "
                        + Words.listing(present.stream().map(Value::quoted).toList(), "and"));
        throw new Problem("the column `" + name + "` never has " + wanted.describe(), hint);
    }
}
