package hrn.engine.simd;

import static hrn.engine.simd.VectorKernels.START;
import static hrn.engine.simd.Vectors.WIDTH;
import static hrn.engine.simd.Vectors.element;
import static hrn.engine.simd.Vectors.load;

import hrn.engine.Tensor;
import jdk.incubator.vector.FloatVector;
import org.jspecify.annotations.Nullable;

/** For wide rows: walks four at a time from end to end, and leaves out those that neither learn nor add anything. */
final class BlockSum extends RowSum {
    private final ActiveRows active;

    BlockSum(Tensor x, Rows rows, @Nullable Tensor base, Tensor out, @Nullable Update update) {
        super(x, rows, base, out, update);
        this.active = new ActiveRows(count);
    }

    @Override
    public void run() {
        if (lookedUp()) {
            return;
        }
        int[] rows = active.find(x, sender);
        int total = active.count();
        int done = 0;
        for (; done + 4 <= total; done += 4) {
            four(rows[done], rows[done + 1], rows[done + 2], rows[done + 3], done == 0);
        }
        for (; done < total; done++) {
            one(rows[done], done == 0);
        }
        if (total == 0) {
            one(0, true);
        }
    }

    private void four(int row0, int row1, int row2, int row3, boolean isFirst) {
        FloatVector x0 = element(x, row0);
        FloatVector x1 = element(x, row1);
        FloatVector x2 = element(x, row2);
        FloatVector x3 = element(x, row3);
        FloatVector s0 = element(sender, row0);
        FloatVector s1 = element(sender, row1);
        FloatVector s2 = element(sender, row2);
        FloatVector s3 = element(sender, row3);
        int at0 = matrixStart + row0 * rowStep;
        int at1 = matrixStart + row1 * rowStep;
        int at2 = matrixStart + row2 * rowStep;
        int at3 = matrixStart + row3 * rowStep;
        float[] m = matrix;
        float[] deltas = delta;
        float[] to = out.data;
        int toStart = out.start;
        float[] from = isFirst ? base : to;
        int fromStart = isFirst ? START : toStart;
        int mask = isFirst ? baseMask : -1;
        boolean updates = learns;
        int length = vectors * WIDTH;
        for (int j = 0; j < length; j += WIDTH) {
            FloatVector w0 = load(m, at0 + j);
            FloatVector w1 = load(m, at1 + j);
            FloatVector w2 = load(m, at2 + j);
            FloatVector w3 = load(m, at3 + j);
            if (updates) {
                FloatVector d = load(deltas, START + j);
                w0 = d.fma(s0, w0);
                w1 = d.fma(s1, w1);
                w2 = d.fma(s2, w2);
                w3 = d.fma(s3, w3);
                w0.intoArray(m, at0 + j);
                w1.intoArray(m, at1 + j);
                w2.intoArray(m, at2 + j);
                w3.intoArray(m, at3 + j);
            }
            w3.fma(x3, w2.fma(x2, w1.fma(x1, w0.fma(x0, load(from, fromStart + (j & mask))))))
                    .intoArray(to, toStart + j);
        }
    }

    private void one(int row, boolean isFirst) {
        FloatVector x0 = element(x, row);
        FloatVector s0 = element(sender, row);
        int at = matrixStart + row * rowStep;
        float[] m = matrix;
        float[] deltas = delta;
        float[] to = out.data;
        int toStart = out.start;
        float[] from = isFirst ? base : to;
        int fromStart = isFirst ? START : toStart;
        int mask = isFirst ? baseMask : -1;
        boolean updates = learns;
        int length = vectors * WIDTH;
        for (int j = 0; j < length; j += WIDTH) {
            FloatVector w = load(m, at + j);
            if (updates) {
                w = load(deltas, START + j).fma(s0, w);
                w.intoArray(m, at + j);
            }
            w.fma(x0, load(from, fromStart + (j & mask))).intoArray(to, toStart + j);
        }
    }
}
