package hrn.analysis;

import hrn.base.Problem;
import hrn.base.Words;
import hrn.data.ListValue;
import hrn.data.Num;
import hrn.data.RecordValue;
import hrn.data.Table;
import hrn.data.Text;
import hrn.data.Value;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Two-sided t tests. A difference is always the first sample minus the second.
 *
 * @param mu the mean, or difference of means, that the null hypothesis states
 */
public record TTest(double mu, boolean paired, boolean equalVariance) {
    private static final List<String> FIELDS =
            List.of("method", "t", "df", "p", "estimate", "lower", "upper", "n", "means");

    public TTest {
        if (paired && equalVariance) {
            throw new Problem("`equal_variance` has no meaning in a paired test");
        }
    }

    public RecordValue of(Sample xs) {
        if (paired || equalVariance) {
            throw new Problem(
                    "`" + (paired ? "paired" : "equal_variance") + " = true` needs two samples",
                    "give two lists, or a table with `by =`");
        }
        return ofOne("one-sample", xs, "values", List.of(xs));
    }

    public RecordValue of(Sample xs, Sample ys) {
        if (paired) {
            Sample.requirePairs(xs, ys);
            double[] differences = new double[xs.size()];
            Arrays.setAll(differences, i -> xs.values()[i] - ys.values()[i]);
            return ofOne("paired", new Sample(differences), "differences", List.of(xs, ys));
        }
        requireTwo(xs, "values in each sample");
        requireTwo(ys, "values in each sample");
        if (xs.isConstant() && ys.isConstant()) {
            throw new Problem("neither sample varies, so t is undefined");
        }
        double estimate = xs.mean().orElseThrow() - ys.mean().orElseThrow();
        double nx = xs.size();
        double ny = ys.size();
        if (equalVariance) {
            double pooled = (xs.squares() + ys.squares()) / (nx + ny - 2);
            return result("Student", estimate, pooled / nx + pooled / ny, nx + ny - 2, List.of(xs, ys));
        }
        double vx = xs.squares() / (nx - 1) / nx;
        double variance = vx + ys.squares() / (ny - 1) / ny;
        double share = vx / variance;
        // Welch-Satterthwaite, in terms of the first sample's share of the variance.
        double df = 1 / (share * share / (nx - 1) + (1 - share) * (1 - share) / (ny - 1));
        return result("Welch", estimate, variance, df, List.of(xs, ys));
    }

    /** Averages within each subject first, and pairs by subject. */
    public RecordValue of(Table table, String column, Optional<String> by, Consumer<String> warn) {
        Observations observations = Observations.of(table, column, by.stream().toList());
        observations.warning().ifPresent(warn);
        observations.requireKnownGroups();
        List<Observations.Group> groups = observations.groups();
        if (by.isEmpty()) {
            return of(groups.get(0).sample());
        }
        List<Value> levels = groups.stream().map(group -> group.key().get(0)).toList();
        if (levels.size() != 2) {
            throw new Problem(
                    "a t test compares two groups, but `" + by.get() + "` has " + Words.count(levels.size(), "value"),
                    levels.size() > 2 ? "choose two with `where`, or use `anova`" : "");
        }
        var named = new RecordValue(List.of("groups"), ListValue.of(levels));
        if (!paired) {
            observations.requireBetweenSubjects("add `paired = true`");
            return of(groups.get(0).sample(), groups.get(1).sample()).with(named);
        }
        if (!table.has(Observations.SUBJECT)) {
            throw new Problem(
                    "a paired test on a table pairs by `subject`, but there is no such column",
                    "to pair by position, give two lists");
        }
        return ofPairs(groups.get(0), groups.get(1), warn).with(named);
    }

    private RecordValue ofPairs(Observations.Group first, Observations.Group second, Consumer<String> warn) {
        Set<Value> both = new HashSet<>(first.subjects());
        both.retainAll(new HashSet<>(second.subjects()));
        if (both.isEmpty()) {
            throw new Problem(
                    "no subject is in both groups, so there are no pairs",
                    "for a between-subject factor, leave out `paired = true`");
        }
        int unpaired = first.subjects().size() + second.subjects().size() - 2 * both.size();
        if (unpaired > 0) {
            warn.accept("left out " + Words.count(unpaired, "subject") + " with a value in only one of the two groups");
        }
        return of(first.only(both), second.only(both));
    }

    private RecordValue ofOne(String method, Sample sample, String what, List<Sample> given) {
        requireTwo(sample, what);
        if (sample.isConstant()) {
            throw new Problem("the " + what + " are all the same, so t is undefined");
        }
        double df = sample.size() - 1.0;
        return result(method, sample.mean().orElseThrow(), sample.squares() / df / sample.size(), df, given);
    }

    private static void requireTwo(Sample sample, String what) {
        if (sample.size() < 2) {
            throw new Problem(
                    "a t test needs at least 2 " + what + ", but found " + sample.size(),
                    "in a table with a `subject` column, each subject counts once");
        }
    }

    /** The variance is that of the estimate. */
    private RecordValue result(String method, double estimate, double variance, double df, List<Sample> samples) {
        double error = Math.sqrt(variance);
        var t = new Num((estimate - mu) / error);
        double margin = Distributions.t95(df) * error;
        return new RecordValue(
                FIELDS,
                new Text(method),
                t,
                new Num(df),
                new Num(Distributions.twoSidedP(t.value(), df)),
                new Num(estimate),
                new Num(estimate - margin),
                new Num(estimate + margin),
                ListValue.ofNumbers(samples.stream().mapToDouble(Sample::size).toArray()),
                ListValue.ofNumbers(samples.stream()
                        .mapToDouble(sample -> sample.mean().orElseThrow())
                        .toArray()));
    }
}
