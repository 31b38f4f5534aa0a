package hrn.analysis;

import hrn.base.Problem;
import hrn.data.ListValue;
import hrn.data.RecordValue;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.ejml.dense.row.NormOps_DDRM;

/** Principal components of centred, unscaled activity, as R's prcomp gives. */
public final class PrincipalComponents {
    private static final double ROUNDING = 1e-13;

    private PrincipalComponents() {}

    /** Directions with no variance get no axis, since their loadings would be arbitrary. */
    public static Projection of(Activity activity) {
        var directions = new Directions(activity.deviations(activity.whole()));
        double[] lengths = directions.lengthsAbove(ROUNDING * NormOps_DDRM.normF(activity.patterns()));
        if (lengths.length == 0) {
            throw new Problem(
                    "`" + activity.column() + "` is the same in every row, so it has no principal components");
        }
        double root = Math.sqrt(activity.patterns().numRows - 1.0);
        var details = new RecordValue(
                List.of("sd"),
                ListValue.ofNumbers(
                        Arrays.stream(lengths).map(length -> length / root).toArray()));
        return new Axes(activity, directions.first(lengths.length))
                .projection("pc", lengths, Optional.empty(), details);
    }
}
