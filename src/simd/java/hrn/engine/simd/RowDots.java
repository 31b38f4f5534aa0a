package hrn.engine.simd;

import static hrn.engine.simd.VectorKernels.START;
import static hrn.engine.simd.Vectors.WIDTH;
import static hrn.engine.simd.Vectors.all;
import static hrn.engine.simd.Vectors.load;

import hrn.engine.Kernels;
import hrn.engine.Tensor;
import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import org.jspecify.annotations.Nullable;

/**
 * out[i] = base[i] + row i . x, for a lone network. A short row is summed in order. A long
 * one goes into 16 partial sums that are then halved four times, whatever the machine's vector width. Rows go four at a
 * time, and the last stands in for any that are missing.
 */
final class RowDots implements Runnable {
    static final int PARTS = 16;

    private final Tensor matrix;
    private final float[] x;
    private final float[] base;
    private final float[] out;

    /** 1 for the columns of the last block of 16 that are not padding. */
    private final float[] real = new float[PARTS];

    private final float[] partial;

    RowDots(Tensor matrix, Tensor x, @Nullable Tensor base, Tensor out) {
        this.matrix = matrix;
        this.x = x.data;
        this.base = base == null ? new float[out.data.length] : base.data;
        this.out = out.data;
        this.partial = new float[matrix.columns <= Kernels.LONGEST_IN_ORDER ? 0 : START + (matrix.rows + 3) * PARTS];
        Arrays.fill(real, 0, (matrix.columns - 1) % PARTS + 1, 1);
    }

    @Override
    public void run() {
        for (int row = 0; row < matrix.rows; row += 4) {
            if (partial.length == 0) {
                inOrder(row);
            }
            for (int part = 0; part < PARTS && partial.length > 0; part += WIDTH) {
                inParts(row, part);
            }
        }
        if (partial.length > 0) {
            addParts();
        }
    }

    private int clamped(int row) {
        return Math.min(row, matrix.rows - 1);
    }

    private int startOf(int row) {
        return matrix.start + clamped(row) * matrix.stride;
    }

    private void inOrder(int row) {
        float[] m = matrix.data;
        int at0 = startOf(row);
        int at1 = startOf(row + 1);
        int at2 = startOf(row + 2);
        int at3 = startOf(row + 3);
        float sum0 = base[START + row];
        float sum1 = base[START + clamped(row + 1)];
        float sum2 = base[START + clamped(row + 2)];
        float sum3 = base[START + clamped(row + 3)];
        for (int j = 0; j < matrix.columns; j++) {
            float factor = x[START + j];
            sum0 = Math.fma(factor, m[at0 + j], sum0);
            sum1 = Math.fma(factor, m[at1 + j], sum1);
            sum2 = Math.fma(factor, m[at2 + j], sum2);
            sum3 = Math.fma(factor, m[at3 + j], sum3);
        }
        out[START + row] = sum0;
        out[START + clamped(row + 1)] = sum1;
        out[START + clamped(row + 2)] = sum2;
        out[START + clamped(row + 3)] = sum3;
    }

    /** One vector's worth of the 16 partial sums. Each starts from the last block, which may hold padding. */
    private void inParts(int row, int part) {
        float[] m = matrix.data;
        int at0 = startOf(row);
        int at1 = startOf(row + 1);
        int at2 = startOf(row + 2);
        int at3 = startOf(row + 3);
        int last = (matrix.columns - 1) / PARTS * PARTS + part;
        VectorMask<Float> padding = load(real, part).eq(all(0));
        FloatVector tail = load(x, START + last);
        FloatVector sum0 = load(m, at0 + last).mul(tail).blend(all(0), padding);
        FloatVector sum1 = load(m, at1 + last).mul(tail).blend(all(0), padding);
        FloatVector sum2 = load(m, at2 + last).mul(tail).blend(all(0), padding);
        FloatVector sum3 = load(m, at3 + last).mul(tail).blend(all(0), padding);
        for (int j = part; j < last; j += PARTS) {
            FloatVector factor = load(x, START + j);
            sum0 = load(m, at0 + j).fma(factor, sum0);
            sum1 = load(m, at1 + j).fma(factor, sum1);
            sum2 = load(m, at2 + j).fma(factor, sum2);
            sum3 = load(m, at3 + j).fma(factor, sum3);
        }
        int to = START + row * PARTS + part;
        sum0.intoArray(partial, to);
        sum1.intoArray(partial, to + PARTS);
        sum2.intoArray(partial, to + 2 * PARTS);
        sum3.intoArray(partial, to + 3 * PARTS);
    }

    /** Scalar additions, as a shuffle across lanes costs more than they do on JDK 17. */
    private void addParts() {
        for (int row = 0; row < matrix.rows; row++) {
            int at = START + row * PARTS;
            out[START + row] =
                    base[START + row] + ((quarter(at) + quarter(at + 2)) + (quarter(at + 1) + quarter(at + 3)));
        }
    }

    private float quarter(int at) {
        return (partial[at] + partial[at + 8]) + (partial[at + 4] + partial[at + 12]);
    }
}
