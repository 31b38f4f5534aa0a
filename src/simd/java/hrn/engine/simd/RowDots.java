package hrn.engine.simd;

import static hrn.engine.simd.VectorKernels.START;
import static hrn.engine.simd.Vectors.SPECIES;
import static hrn.engine.simd.Vectors.WIDTH;
import static hrn.engine.simd.Vectors.all;
import static hrn.engine.simd.Vectors.load;

import hrn.engine.Tensor;
import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorShuffle;
import org.jspecify.annotations.Nullable;

/**
 * out[i] = base[i] + row i . x, for a lone network. A short row is summed in order, as the other layout does. A long
 * one goes into 16 partial sums that are then halved four times, whatever the machine's vector width.
 */
final class RowDots {
    static final int LONGEST_IN_ORDER = 32;

    private static final int PARTS = 16;
    private static final VectorShuffle<Float> BY_8 = exchange(8);
    private static final VectorShuffle<Float> BY_4 = exchange(4);
    private static final VectorShuffle<Float> BY_2 = exchange(2);
    private static final VectorShuffle<Float> BY_1 = exchange(1);

    private RowDots() {}

    private static VectorShuffle<Float> exchange(int distance) {
        return VectorShuffle.fromOp(SPECIES, lane -> (lane ^ distance) % WIDTH);
    }

    static Runnable bind(Tensor matrix, Tensor x, @Nullable Tensor base, Tensor out) {
        float[] starts = base == null ? new float[out.data.length] : base.data;
        if (matrix.columns <= LONGEST_IN_ORDER) {
            return () -> inOrder(matrix, x.data, starts, out.data);
        }
        float[] real = new float[PARTS];
        Arrays.fill(real, 0, (matrix.columns - 1) % PARTS + 1, 1);
        return () -> {
            for (int row = 0; row < matrix.rows; row++) {
                out.data[START + row] = starts[START + row]
                        + inParts(matrix.data, matrix.start + row * matrix.stride, x.data, matrix.columns, real);
            }
        };
    }

    private static void inOrder(Tensor matrix, float[] x, float[] base, float[] out) {
        float[] m = matrix.data;
        int stride = matrix.stride;
        int row = 0;
        for (; row + 4 <= matrix.rows; row += 4) {
            int at = matrix.start + row * stride;
            float sum0 = base[START + row];
            float sum1 = base[START + row + 1];
            float sum2 = base[START + row + 2];
            float sum3 = base[START + row + 3];
            for (int j = 0; j < matrix.columns; j++) {
                float factor = x[START + j];
                sum0 = Math.fma(factor, m[at + j], sum0);
                sum1 = Math.fma(factor, m[at + stride + j], sum1);
                sum2 = Math.fma(factor, m[at + 2 * stride + j], sum2);
                sum3 = Math.fma(factor, m[at + 3 * stride + j], sum3);
            }
            out[START + row] = sum0;
            out[START + row + 1] = sum1;
            out[START + row + 2] = sum2;
            out[START + row + 3] = sum3;
        }
        for (; row < matrix.rows; row++) {
            float sum = base[START + row];
            for (int j = 0; j < matrix.columns; j++) {
                sum = Math.fma(x[START + j], m[matrix.start + row * stride + j], sum);
            }
            out[START + row] = sum;
        }
    }

    /** `real` is 1 for the columns of the last block of 16 that are not padding. Tests of WIDTH cost nothing once compiled. */
    private static float inParts(float[] m, int at, float[] x, int columns, float[] real) {
        int last = (columns - 1) / PARTS * PARTS;
        FloatVector sum0 = tail(m, at + last, x, START + last, real, 0);
        FloatVector sum1 = WIDTH <= 8 ? tail(m, at + last, x, START + last, real, 8) : sum0;
        FloatVector sum2 = WIDTH <= 4 ? tail(m, at + last, x, START + last, real, 4) : sum0;
        FloatVector sum3 = WIDTH <= 4 ? tail(m, at + last, x, START + last, real, 12) : sum0;
        for (int j = 0; j < last; j += PARTS) {
            sum0 = load(m, at + j).fma(load(x, START + j), sum0);
            if (WIDTH <= 8) {
                sum1 = load(m, at + j + 8).fma(load(x, START + j + 8), sum1);
            }
            if (WIDTH <= 4) {
                sum2 = load(m, at + j + 4).fma(load(x, START + j + 4), sum2);
                sum3 = load(m, at + j + 12).fma(load(x, START + j + 12), sum3);
            }
        }
        FloatVector sum = sum0.add(WIDTH <= 8 ? sum1 : sum0.rearrange(BY_8));
        sum = sum.add(WIDTH <= 4 ? sum2.add(sum3) : sum.rearrange(BY_4));
        sum = sum.add(sum.rearrange(BY_2));
        return sum.add(sum.rearrange(BY_1)).lane(0);
    }

    private static FloatVector tail(float[] m, int at, float[] x, int from, float[] real, int part) {
        return load(m, at + part)
                .mul(load(x, from + part))
                .blend(all(0), load(real, part).eq(all(0)));
    }
}
