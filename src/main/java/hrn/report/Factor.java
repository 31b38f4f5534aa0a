package hrn.report;

import hrn.data.Bool;
import hrn.data.Num;
import hrn.data.Value;
import java.util.List;

/** The distinct values of a column that divides a chart into colours, panels or places along an axis. */
public record Factor(String column, List<Value> values) {
    /** For a chart that is not divided in this way. */
    public static final Factor NONE = new Factor("", List.of());

    boolean isEmpty() {
        return values.isEmpty();
    }

    /** How many parts there are, which is one when there is no division. */
    public int parts() {
        return Math.max(1, values.size());
    }

    boolean isNumeric() {
        return !isEmpty() && values.stream().allMatch(value -> value instanceof Num);
    }

    List<String> labels() {
        return Labels.distinct(Labels.LONGEST, values.stream().map(Value::show).toList());
    }

    /** As panels are headed: a number or `true` says little without its column's name. */
    List<String> headings(int longest) {
        return Labels.distinct(
                Math.max(8, longest),
                values.stream()
                        .map(value -> value instanceof Num || value instanceof Bool
                                ? column + " = " + value.show()
                                : value.show())
                        .toList());
    }
}
