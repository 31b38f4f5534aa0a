package hrn.engine.simd;

import static hrn.engine.Kernels.NEGLIGIBLE;
import static hrn.engine.simd.VectorKernels.START;
import static hrn.engine.simd.Vectors.WIDTH;
import static hrn.engine.simd.Vectors.all;
import static hrn.engine.simd.Vectors.element;
import static hrn.engine.simd.Vectors.load;

import hrn.engine.Tensor;
import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import org.jspecify.annotations.Nullable;

/** out = keep M + gain a b', in either layout. */
final class OuterSum implements Runnable {
    private final float keep;
    private final @Nullable Tensor matrix;
    private final float gain;
    private final Tensor a;
    private final Tensor b;
    private final Tensor out;
    private final ActiveRows active;

    OuterSum(float keep, @Nullable Tensor matrix, float gain, Tensor a, Tensor b, Tensor out) {
        this.keep = keep;
        this.matrix = matrix;
        this.gain = gain;
        this.a = a;
        this.b = b;
        this.out = out;
        this.active = new ActiveRows(out.rows);
    }

    @Override
    public void run() {
        if (keep != 1 || matrix != out) {
            blend();
        } else if (a.hot != Tensor.DENSE) {
            addRow(a.hot);
        } else {
            int[] rows = active.find(a, a);
            int total = active.count();
            int done = 0;
            for (; done + 4 <= total; done += 4) {
                addRows(rows[done], rows[done + 1], rows[done + 2], rows[done + 3]);
            }
            for (; done < total; done++) {
                addRow(rows[done]);
            }
        }
    }

    private void addRow(int row) {
        FloatVector factor = element(a, row).mul(all(gain));
        float[] m = out.data;
        int at = START + row * out.stride;
        int length = out.columns * out.lanes;
        for (int j = 0; j < length; j += WIDTH) {
            load(b.data, START + j).fma(factor, load(m, at + j)).intoArray(m, at + j);
        }
    }

    private void addRows(int row0, int row1, int row2, int row3) {
        FloatVector factor0 = element(a, row0).mul(all(gain));
        FloatVector factor1 = element(a, row1).mul(all(gain));
        FloatVector factor2 = element(a, row2).mul(all(gain));
        FloatVector factor3 = element(a, row3).mul(all(gain));
        float[] m = out.data;
        float[] bs = b.data;
        int stride = out.stride;
        int end = START + out.columns * out.lanes;
        for (int j = START; j < end; j += WIDTH) {
            FloatVector v = load(bs, j);
            v.fma(factor0, load(m, row0 * stride + j)).intoArray(m, row0 * stride + j);
            v.fma(factor1, load(m, row1 * stride + j)).intoArray(m, row1 * stride + j);
            v.fma(factor2, load(m, row2 * stride + j)).intoArray(m, row2 * stride + j);
            v.fma(factor3, load(m, row3 * stride + j)).intoArray(m, row3 * stride + j);
        }
    }

    private void blend() {
        if (matrix == null) {
            Arrays.fill(out.data, 0);
        }
        float[] from = (matrix == null ? out : matrix).data;
        float[] to = out.data;
        float[] bs = b.data;
        int length = out.columns * out.lanes;
        for (int row = 0, at = START; row < out.rows; row++, at += out.stride) {
            FloatVector factor = element(a, row).mul(all(gain));
            for (int j = 0; j < length; j += WIDTH) {
                FloatVector kept = load(from, at + j).mul(all(keep));
                kept = kept.blend(all(0), kept.abs().lt(all(NEGLIGIBLE)));
                factor.fma(load(bs, START + j), kept).intoArray(to, at + j);
            }
        }
    }
}
