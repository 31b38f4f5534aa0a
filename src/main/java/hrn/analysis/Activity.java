package hrn.analysis;

import hrn.base.Cancelled;
import hrn.base.Limits;
import hrn.base.Problem;
import hrn.base.Words;
import hrn.data.ListValue;
import hrn.data.Num;
import hrn.data.Table;
import hrn.data.Value;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** A column of patterns, as a matrix with a row for each pattern and a column for each unit. */
public final class Activity {
    // Far above any activity, and low enough that a product of sums of squares is finite.
    private static final double LARGEST = 1e60;

    private final Table table;
    private final String column;
    private final DMatrixRMaj patterns;

    /** A matrix in a cell is read row by row. */
    public Activity(Table table, String column) {
        this.table = table;
        this.column = column;
        ListValue cells = table.column(column);
        if (cells.size() == 0) {
            throw new Problem("there are no patterns to analyse, as the table has no rows");
        }
        int units = pattern(cells, 0).length;
        Limits.elements((double) cells.size() * units, "the activity");
        patterns = new DMatrixRMaj(cells.size(), units);
        for (int row = 0; row < cells.size(); row++) {
            double[] pattern = pattern(cells, row);
            if (pattern.length != units) {
                throw new Problem("`" + column + "` has " + Words.count(units, "unit") + " in row 1, but "
                        + Words.grouped(pattern.length) + " in row " + (row + 1));
            }
            System.arraycopy(pattern, 0, patterns.data, row * units, units);
        }
        if (CommonOps_DDRM.elementMaxAbs(patterns) > LARGEST) {
            throw new Problem("the numbers in `" + column + "` are too large to analyse");
        }
    }

    private double[] pattern(ListValue cells, int row) {
        Value cell = cells.get(row);
        if (!(cell instanceof Num || (cell instanceof ListValue list && list.size() > 0))) {
            throw new Problem(
                    "`" + column + "` must hold patterns of activity, but row " + (row + 1) + " has " + cell.describe(),
                    "`evaluate` adds a column of activity for each name in `layers = [...]`");
        }
        return Sample.of(cell, "an analysis of `" + column + "`").values();
    }

    /** Unit 3 of one network has nothing to do with unit 3 of another. */
    public Optional<String> warning() {
        int subjects = table.has(Observations.SUBJECT) ? new Levels(table.column(Observations.SUBJECT)).count() : 1;
        return subjects < 2
                ? Optional.empty()
                : Optional.of("this pools `" + column + "` over " + Words.count(subjects, "subject")
                        + ", whose units do not correspond; `where` can choose one");
    }

    /** One minus the mean absolute cosine over pairs of the groups' mean patterns. Undefined if one of those is zero. */
    public OptionalDouble orthogonality(String by) {
        double[][] means = means(severalGroups(by)).get2DData();
        double total = 0;
        for (int i = 0; i < means.length; i++) {
            Cancelled.check();
            for (int j = 0; j < i; j++) {
                OptionalDouble cosine = Correlation.cosine(means[i], means[j]);
                if (cosine.isEmpty()) {
                    return cosine;
                }
                total += Math.abs(cosine.getAsDouble());
            }
        }
        return OptionalDouble.of(1 - total / (means.length * (means.length - 1.0) / 2));
    }

    Table table() {
        return table;
    }

    String column() {
        return column;
    }

    /** The matrix itself: do not change it. */
    DMatrixRMaj patterns() {
        return patterns;
    }

    Groups severalGroups(String by) {
        Groups groups = Groups.of(table, List.of(by));
        if (groups.count() < 2) {
            throw new Problem("there must be at least 2 groups to compare, but `" + by + "` is always "
                    + groups.key(0).get(0).quoted());
        }
        return groups;
    }

    /** A row for each group. */
    DMatrixRMaj means(Groups groups) {
        var means = new DMatrixRMaj(groups.count(), patterns.numCols);
        for (int group = 0; group < groups.count(); group++) {
            int[] rows = groups.rows(group);
            double[] values = new double[rows.length];
            for (int unit = 0; unit < patterns.numCols; unit++) {
                for (int i = 0; i < rows.length; i++) {
                    values[i] = patterns.get(rows[i], unit);
                }
                means.set(group, unit, new Sample(values).mean().orElseThrow());
            }
        }
        return means;
    }

    /** Each pattern minus the mean of its group. */
    DMatrixRMaj deviations(Groups groups) {
        DMatrixRMaj means = means(groups);
        DMatrixRMaj deviations = patterns.copy();
        for (int row = 0; row < patterns.numRows; row++) {
            for (int unit = 0; unit < patterns.numCols; unit++) {
                deviations.add(row, unit, -means.get(groups.groupOf(row), unit));
            }
        }
        return deviations;
    }

    static double squaredDistance(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += (a[i] - b[i]) * (a[i] - b[i]);
        }
        return sum;
    }

    /** All the patterns as one group. */
    Groups whole() {
        return Groups.of(table, List.of());
    }
}
