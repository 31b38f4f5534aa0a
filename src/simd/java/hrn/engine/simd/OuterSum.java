package hrn.engine.simd;

import static hrn.engine.Kernels.NEGLIGIBLE;
import static hrn.engine.simd.VectorKernels.START;
import static hrn.engine.simd.Vectors.WIDTH;
import static hrn.engine.simd.Vectors.all;
import static hrn.engine.simd.Vectors.load;

import hrn.engine.Tensor;
import jdk.incubator.vector.FloatVector;
import org.jspecify.annotations.Nullable;

/** out = keep M + gain a b', in either layout. */
record OuterSum(float keep, @Nullable Tensor matrix, float gain, Tensor a, Tensor b, Tensor out) implements Runnable {
    @Override
    public void run() {
        boolean onlyAdds = keep == 1 && matrix == out;
        if (onlyAdds && a.hot != Tensor.DENSE) {
            add(a.hot, a.hot + 1);
        } else if (onlyAdds) {
            add(0, out.rows);
        } else {
            blend();
        }
    }

    private void add(int fromRow, int toRow) {
        float[] m = out.data;
        int length = out.columns * out.lanes;
        for (int row = fromRow; row < toRow; row++) {
            FloatVector factor =
                    (a.lanes > 1 ? load(a.data, START + row * WIDTH) : all(a.data[START + row])).mul(all(gain));
            int at = START + row * out.stride;
            for (int j = 0; j < length; j += WIDTH) {
                factor.fma(load(b.data, START + j), load(m, at + j)).intoArray(m, at + j);
            }
        }
    }

    private void blend() {
        int length = out.columns * out.lanes;
        for (int row = 0; row < out.rows; row++) {
            FloatVector factor =
                    (a.lanes > 1 ? load(a.data, START + row * WIDTH) : all(a.data[START + row])).mul(all(gain));
            int at = START + row * out.stride;
            for (int j = 0; j < length; j += WIDTH) {
                FloatVector kept =
                        matrix == null ? all(0) : load(matrix.data, at + j).mul(all(keep));
                kept = kept.blend(all(0), kept.abs().lt(all(NEGLIGIBLE)));
                factor.fma(load(b.data, START + j), kept).intoArray(out.data, at + j);
            }
        }
    }
}
