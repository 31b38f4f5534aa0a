package hrn.interpreter;

import hrn.base.Numbers;
import hrn.base.Problem;
import hrn.base.Words;
import hrn.data.Bool;
import hrn.data.Fielded;
import hrn.data.ListValue;
import hrn.data.Num;
import hrn.data.RecordValue;
import hrn.data.Table;
import hrn.data.Text;
import hrn.data.Trial;
import hrn.data.Value;
import hrn.syntax.Span;
import java.util.AbstractList;
import java.util.List;
import java.util.stream.IntStream;

/** What square brackets and dots do. */
public final class Indexing {
    private Indexing() {}

    static Value index(Value target, Value index) {
        if (target instanceof ListValue list) {
            if (index instanceof Num) {
                return list.get(position(index, list.size(), "list", "element"));
            } else if (index instanceof Text && list.labels().isPresent()) {
                return list.get(list.labels().get().indexOf(index, "this activity"));
            }
            return list.select(positions(index, list.size(), "list", "element"));
        } else if (target instanceof Fielded fielded && index instanceof Text name) {
            return fielded.field(name.value());
        } else if (target instanceof Table table) {
            return index instanceof Num
                    ? table.row(position(index, table.rowCount(), "table", "row"))
                    : table.select(positions(index, table.rowCount(), "table", "row"));
        } else if (target instanceof Signal signal) {
            return Signals.index(signal, index);
        } else if (target instanceof Fielded) {
            throw new Problem("the parts of " + target.kind() + " are chosen by name, not by " + index.describe());
        }
        throw new Problem(
                "square brackets choose from a list or table, but this is " + target.describe(),
                Hints.forUnexpected(target));
    }

    /** Turns a position that counts from 1 into one that counts from 0. */
    static int position(Value index, int size, String whole, String part) {
        if (!(index instanceof Num number) || !Numbers.isWhole(number.value())) {
            throw new Problem("a position must be a whole number, but this is " + index.describe());
        }
        if (number.value() < 1) {
            throw belowFirst(number.value());
        } else if (number.value() > size) {
            throw new Problem("there is no " + part + " " + index.show() + ", as this " + whole + " has "
                    + Words.count(size, part));
        }
        return (int) number.value() - 1;
    }

    public static Problem belowFirst(double position) {
        return new Problem(
                "positions count from 1, so there is no position " + Numbers.show(position),
                position == 0
                        ? "the first is xs[1]"
                        : "the last is xs[count(xs)], and without(xs, ys) leaves values out");
    }

    private static int[] positions(Value index, int size, String whole, String part) {
        if (index instanceof Bool) {
            return IntStream.range(0, index == Bool.TRUE ? size : 0).toArray();
        }
        if (!(index instanceof ListValue list)) {
            throw new Problem("a " + whole
                    + " is indexed by a position, a list of positions or a condition, but this is " + index.describe());
        }
        if (list.isNumeric()) {
            return IntStream.range(0, list.size())
                    .map(i -> position(list.get(i), size, whole, part))
                    .toArray();
        }
        for (Value element : list) {
            if (!(element instanceof Bool)) {
                throw new Problem(
                        "each element of a condition must be `true` or `false`, but one is " + element.describe());
            }
        }
        if (list.size() != size) {
            throw new Problem("this condition has " + Words.count(list.size(), "element") + ", but the " + whole
                    + " has " + Words.count(size, part));
        }
        return IntStream.range(0, size).filter(i -> list.get(i) == Bool.TRUE).toArray();
    }

    static Value member(Value target, String name) {
        if (target instanceof Table table) {
            return table.column(name);
        } else if (target instanceof Fielded fielded) {
            return fielded.field(name);
        } else if (target instanceof Trial trial) {
            return trial.notes().field(name);
        }
        boolean records = target instanceof ListValue list && list.size() > 0 && list.get(0) instanceof RecordValue;
        throw new Problem(
                "`." + name + "` needs a record, table or network before it, but this is " + target.describe(),
                records
                        ? "table(records) makes a table, which has columns"
                        : target instanceof ListValue
                                ? "functions go in front, as in count(xs) or xs = join(xs, 3)"
                                : Hints.forUnexpected(target));
    }

    /** What `for` walks: a list's elements or a table's rows. */
    static List<? extends Value> elements(Value source, Span span) {
        if (source instanceof ListValue list) {
            return list.asList();
        } else if (source instanceof Table table) {
            return new AbstractList<RecordValue>() {
                @Override
                public RecordValue get(int index) {
                    return table.row(index);
                }

                @Override
                public int size() {
                    return table.rowCount();
                }
            };
        }
        throw new ScriptError(
                span,
                new Problem(
                        "`for` goes through a list or table, but this is " + source.describe(),
                        source instanceof Num
                                ? "to count up to it, write 1.." + span.text()
                                : Hints.forUnexpected(source)));
    }
}
