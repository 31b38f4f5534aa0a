package hrn.analysis;

import hrn.data.Num;
import hrn.data.RecordValue;
import hrn.data.Table;
import hrn.data.TableBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * The mean of a column in each group, with its 95% t interval. Rows are in the order of {@link Groups}.
 *
 * @param warning says how many rows were left out for having `none`
 */
public record Summary(List<String> by, List<Summary.Row> rows, Optional<String> warning) {
    private static final List<String> COLUMNS = List.of("n", "mean", "sd", "lower", "upper");

    /** The key has the group's value in each grouping column. A mean needs one subject, and the rest need two. */
    public record Row(
            RecordValue key,
            int n,
            OptionalDouble mean,
            OptionalDouble sd,
            OptionalDouble lower,
            OptionalDouble upper) {}

    /** Where the table has a `subject` column, each subject's values are averaged first. */
    public static Summary of(Table table, String column, List<String> by) {
        Observations observations = Observations.of(table, column, by);
        // Finding a quantile is slow, and most groups are of one size.
        Map<Integer, Double> reaches = new HashMap<>();
        List<Row> rows = new ArrayList<>();
        for (Observations.Group group : observations.groups()) {
            int n = group.sample().size();
            OptionalDouble mean = group.sample().mean();
            OptionalDouble sd = group.sample().sd();
            OptionalDouble lower = OptionalDouble.empty();
            OptionalDouble upper = OptionalDouble.empty();
            if (sd.isPresent()) {
                double margin =
                        reaches.computeIfAbsent(n - 1, df -> Distributions.t95(df)) * sd.getAsDouble() / Math.sqrt(n);
                lower = OptionalDouble.of(mean.orElseThrow() - margin);
                upper = OptionalDouble.of(mean.orElseThrow() + margin);
            }
            rows.add(new Row(group.key(), n, mean, sd, lower, upper));
        }
        return new Summary(observations.by(), List.copyOf(rows), observations.warning());
    }

    public Table table() {
        TableBuilder table = Groups.results(by, COLUMNS);
        for (Row row : rows) {
            table.add(row.key()
                    .with(new RecordValue(
                            COLUMNS,
                            new Num(row.n()),
                            Num.orNone(row.mean()),
                            Num.orNone(row.sd()),
                            Num.orNone(row.lower()),
                            Num.orNone(row.upper()))));
        }
        return table.build();
    }
}
