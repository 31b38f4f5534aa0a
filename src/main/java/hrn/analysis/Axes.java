package hrn.analysis;

import hrn.base.Problem;
import hrn.data.ListValue;
import hrn.data.RecordValue;
import hrn.data.Table;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** Linear axes through the mean of some activity, and where its patterns fall on them. */
final class Axes {
    private static final double TIE = 1e-9;

    private final Activity activity;
    private final DMatrixRMaj loadings;
    private final DMatrixRMaj scores;

    /** Takes over the loadings, which have a row for each unit and a column for each axis. */
    Axes(Activity activity, DMatrixRMaj loadings) {
        this.activity = activity;
        this.loadings = loadings;
        CommonOps_DDRM.multCols(
                loadings,
                IntStream.range(0, loadings.numCols)
                        .mapToDouble(axis -> sign(column(loadings, axis)))
                        .toArray());
        scores = CommonOps_DDRM.mult(activity.deviations(activity.whole()), loadings, null);
    }

    /** An axis could point either way, so its largest loading is made positive; of equals, the first. */
    private static double sign(double[] loadings) {
        double largest = Arrays.stream(loadings).map(Math::abs).max().orElseThrow();
        return Math.signum(Arrays.stream(loadings)
                .filter(x -> Math.abs(x) >= largest * (1 - TIE))
                .findFirst()
                .orElseThrow());
    }

    static double[] column(DMatrixRMaj matrix, int index) {
        return CommonOps_DDRM.extractColumn(matrix, index, null).data;
    }

    DMatrixRMaj loadings() {
        return loadings;
    }

    DMatrixRMaj scores() {
        return scores;
    }

    /** An axis's share of the variance goes by the square of its length. */
    Projection projection(String prefix, double[] lengths, Optional<String> group, RecordValue details) {
        Map<String, ListValue> columns = new LinkedHashMap<>();
        Table source = activity.table();
        source.names().stream()
                .filter(name -> !name.equals(activity.column()) || group.equals(Optional.of(name)))
                .forEach(name -> columns.put(name, source.column(name)));
        List<String> names = IntStream.rangeClosed(1, lengths.length)
                .mapToObj(axis -> prefix + axis)
                .toList();
        double total = 0;
        for (int axis = 0; axis < lengths.length; axis++) {
            if (columns.put(names.get(axis), ListValue.ofNumbers(column(scores, axis))) != null) {
                throw new Problem(
                        "the table already has a column `" + names.get(axis) + "`, which is the name of an axis");
            }
            total += lengths[axis] * lengths[axis];
        }
        double[] shares = new double[lengths.length];
        for (int axis = 0; axis < shares.length; axis++) {
            shares[axis] = lengths[axis] * lengths[axis] / total;
        }
        var placement = new RecordValue(
                List.of("center", "loadings"),
                ListValue.ofNumbers(activity.means(activity.whole()).data),
                ListValue.ofRows(loadings.get2DData()));
        return new Projection(Table.of(columns), names, ListValue.ofNumbers(shares), group, placement.with(details));
    }
}
