package hrn.repl;

import hrn.base.Words;
import hrn.data.FittedTable;
import hrn.data.ListValue;
import hrn.data.Num;
import hrn.data.RecordValue;
import hrn.data.Table;
import hrn.data.Text;
import hrn.data.Trial;
import hrn.data.Value;
import hrn.interpreter.Builtin;
import hrn.interpreter.Callable;
import hrn.interpreter.Definition;
import hrn.workspace.Help;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How the value of a bare expression looks on a terminal. */
final class Display {
    private static final int MOST_LIST_LINES = 10;

    private Display() {}

    /** For a pipe, which gets everything. */
    static String whole(Value value) {
        return value instanceof Text
                ? value.quoted()
                : value instanceof Callable ? fitted(value, Size.PAGE) : value.show();
    }

    static String fitted(Value value, Size size) {
        if (value instanceof Table table) {
            return FittedTable.of(table, size.columns(), size.rows());
        } else if (value instanceof Definition definition) {
            return definition.syntax().span().text();
        } else if (value instanceof Builtin builtin) {
            return "the built-in function `" + builtin.name() + "`; `:help " + builtin.name() + "` explains it";
        } else if (value instanceof ListValue list) {
            return list(list, size);
        } else if (value instanceof RecordValue record && record.show().length() > size.columns()) {
            return record.names().stream()
                    .map(name -> Words.clipped(
                            "  " + name + " = " + brief(record.field(name), size.columns()) + ",", size.columns()))
                    .collect(Collectors.joining("\n", "{\n", "\n}"));
        }
        return whole(value);
    }

    /** On one line, which may still be somewhat wider than the room given. */
    static String brief(Value value, int room) {
        if (value instanceof Definition definition) {
            return Help.of(definition.syntax()).signature();
        } else if (value instanceof Table table) {
            return "a table of " + Words.count(table.rowCount(), "row") + ": " + String.join(", ", table.names());
        } else if (value instanceof ListValue list && isSetOfTrials(list)) {
            return "a set of " + Words.count(list.size(), "trial");
        } else if (value instanceof ListValue list
                && (list.size() > room || list.show().length() > room)) {
            return Words.count(list.size(), "element") + ": "
                    + ListValue.of(list.asList().subList(0, Math.min(room, list.size())))
                            .show();
        }
        return value.quoted().replace('\n', ' ');
    }

    private static boolean isSetOfTrials(ListValue list) {
        return list.size() > 0 && !list.isNumeric() && list.asList().stream().allMatch(Trial.class::isInstance);
    }

    private static String list(ListValue list, Size size) {
        if (isSetOfTrials(list)) {
            return trials(list, size);
        } else if (list.labels().isPresent()) {
            ListValue symbols = list.labels().get().symbols();
            Map<String, ListValue> units = new LinkedHashMap<>();
            units.put("unit", symbols);
            units.put("value", list);
            return FittedTable.of(Table.of(units), size.columns(), size.rows());
        } else if (list.size() <= size.columns() && list.show().length() <= size.columns()) {
            return list.show();
        }
        return isMatrix(list) ? matrix(list, size) : wrapped(list, size);
    }

    private static boolean isMatrix(ListValue list) {
        return list.get(0) instanceof ListValue first
                && list.asList().stream()
                        .allMatch(row -> row instanceof ListValue numbers
                                && numbers.isNumeric()
                                && numbers.size() == first.size());
    }

    private static String matrix(ListValue rows, Size size) {
        int width = ((ListValue) rows.get(0)).size();
        List<String> names = IntStream.rangeClosed(0, width)
                .mapToObj(column -> column == 0 ? "row" : "[" + column + "]")
                .toList();
        Table table = Table.lazy(
                rows.size(),
                names,
                column -> ListValue.generate(
                        rows.size(),
                        row -> column == 0 ? new Num(row + 1) : ((ListValue) rows.get(row)).get(column - 1)));
        return "a matrix, " + rows.size() + " by " + width + "\n" + FittedTable.of(table, size.columns(), size.rows());
    }

    private static String wrapped(ListValue list, Size size) {
        List<String> lines = new ArrayList<>();
        int next = 0;
        while (next < list.size() && lines.size() < MOST_LIST_LINES) {
            var line = new StringBuilder(next == 0 ? "[" : " ");
            do {
                line.append(Words.clipped(list.get(next).quoted(), size.columns() - 2));
                line.append(++next < list.size() ? ", " : "]");
            } while (next < list.size()
                    && line.length() + list.get(next).quoted().length() < size.columns());
            lines.add(line.toString().stripTrailing());
        }
        if (next < list.size()) {
            lines.add(" ... " + Words.grouped(list.size() - next) + " more]");
        }
        return String.join("\n", lines);
    }

    private static String trials(ListValue set, Size size) {
        List<String> lines = new ArrayList<>(List.of(brief(set, size.columns())));
        int next = 0;
        while (next < set.size() && lines.size() < size.rows() / 2) {
            String margin = "[" + (next + 1) + "] ";
            for (String step : set.get(next++).show().lines().toList()) {
                lines.add(Words.clipped(margin + step, size.columns()));
                margin = " ".repeat(margin.length());
            }
        }
        if (next < set.size()) {
            lines.add("... " + Words.count(set.size() - next, "more trial"));
        }
        return String.join("\n", lines);
    }
}
