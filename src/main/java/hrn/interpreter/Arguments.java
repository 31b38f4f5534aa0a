package hrn.interpreter;

import hrn.base.Limits;
import hrn.data.Bool;
import hrn.data.ListValue;
import hrn.data.None;
import hrn.data.Num;
import hrn.data.Table;
import hrn.data.Text;
import hrn.data.Value;
import java.util.List;
import java.util.Optional;

/** The arguments of a call to a builtin, each already known to be of its parameter's kind. */
public interface Arguments {
    /** A rest parameter gives a list, and a named rest a record. */
    Value value(String parameter);

    /** The variable that was written as this argument, such as `list_length` in `plot(list_length)`. */
    Optional<String> variable(String parameter);

    /** Whether an optional parameter has a value other than `none`. */
    default boolean has(String parameter) {
        return value(parameter) != None.NONE;
    }

    default double number(String parameter) {
        return ((Num) value(parameter)).value();
    }

    /** A whole number that is to be a size or a position. */
    default int whole(String parameter) {
        double number = number(parameter);
        return Math.abs(number) <= Limits.ELEMENTS ? (int) number : Limits.elements(Math.abs(number), "the result");
    }

    default boolean flag(String parameter) {
        return value(parameter) == Bool.TRUE;
    }

    default String text(String parameter) {
        return ((Text) value(parameter)).value();
    }

    default Optional<String> optionalText(String parameter) {
        return has(parameter) ? Optional.of(text(parameter)) : Optional.empty();
    }

    /** For {@link Kind#NAMES}. `none` gives no names. */
    default List<String> names(String parameter) {
        if (value(parameter) instanceof ListValue list) {
            return list.asList().stream().map(Value::show).toList();
        }
        return has(parameter) ? List.of(text(parameter)) : List.of();
    }

    default ListValue list(String parameter) {
        return (ListValue) value(parameter);
    }

    default Table table(String parameter) {
        return (Table) value(parameter);
    }
}
