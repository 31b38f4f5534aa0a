package hrn.analysis;

import hrn.base.Words;
import hrn.data.Fielded;
import hrn.data.ListValue;
import hrn.data.RecordValue;
import hrn.data.Table;
import hrn.data.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Patterns of activity placed on a few axes, by principal components or canonical discriminants.
 *
 * @param scores the source table's other columns, and a numeric column for each axis
 * @param variance each axis's share of the variance; for discriminants, of that between the groups
 * @param group the column whose groups the axes separate
 * @param details the further fields that the method gives
 */
public record Projection(
        Table scores, List<String> axes, ListValue variance, Optional<String> group, RecordValue details)
        implements Fielded {
    private RecordValue fields() {
        return new RecordValue(List.of("scores", "axes", "variance"), scores, ListValue.ofTexts(axes), variance)
                .with(details);
    }

    @Override
    public List<String> names() {
        return fields().names();
    }

    @Override
    public Value field(String name) {
        return Fields.find(fields(), name, "this analysis");
    }

    @Override
    public boolean holdsNetwork() {
        return scores.holdsNetwork();
    }

    @Override
    public Value copyParts(UnaryOperator<Value> copier) {
        return new Projection((Table) copier.apply(scores), axes, variance, group, details);
    }

    @Override
    public String kind() {
        return group.isPresent() ? "a discriminant analysis" : "a principal components analysis";
    }

    @Override
    public String quoted() {
        return kind() + " of " + Words.count(scores.rowCount(), "pattern");
    }

    @Override
    public String show() {
        double[] cumulative = variance.numbers().clone();
        for (int i = 1; i < cumulative.length; i++) {
            cumulative[i] += cumulative[i - 1];
        }
        Map<String, ListValue> columns = new LinkedHashMap<>();
        columns.put("axis", ListValue.ofTexts(axes));
        columns.put("variance", variance);
        columns.put("cumulative", ListValue.ofNumbers(cumulative));
        details.find("sd").ifPresent(sd -> columns.put("sd", (ListValue) sd));
        details.find("correlations").ifPresent(correlations -> columns.put("correlation", (ListValue) correlations));
        return quoted()
                + group.map(name -> ", by `" + name + "`").orElse("")
                + "\n"
                + Table.of(columns).show()
                + details.find("accuracy")
                        .map(accuracy -> "\naccuracy on these patterns: " + accuracy.show())
                        .orElse("");
    }
}
