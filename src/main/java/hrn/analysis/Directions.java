package hrn.analysis;

import hrn.base.Problem;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.SingularOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/** The directions in which the rows of a matrix extend, longest first: its singular values and right singular vectors. */
final class Directions {
    private final double[] lengths;
    private final DMatrixRMaj vectors;

    Directions(DMatrixRMaj matrix) {
        var svd = DecompositionFactory_DDRM.svd(false, true, true);
        if (!svd.decompose(matrix.copy())) {
            throw new Problem("the axes of these patterns could not be found");
        }
        vectors = svd.getV(null, false);
        lengths = Arrays.copyOf(svd.getSingularValues(), svd.numberOfSingularValues());
        SingularOps_DDRM.descendingOrder(null, false, lengths, lengths.length, vectors, false);
    }

    double longest() {
        return lengths[0];
    }

    double[] lengthsAbove(double tolerance) {
        return Arrays.stream(lengths).filter(length -> length > tolerance).toArray();
    }

    /** The longest directions, as columns of length 1. */
    DMatrixRMaj first(int count) {
        return CommonOps_DDRM.extract(vectors, 0, vectors.numRows, 0, count);
    }
}
