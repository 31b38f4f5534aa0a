package hrn.engine.simd;

import static hrn.engine.simd.Vectors.WIDTH;
import static hrn.engine.simd.Vectors.all;
import static hrn.engine.simd.Vectors.load;

import hrn.engine.Tensor;
import jdk.incubator.vector.FloatVector;
import org.jspecify.annotations.Nullable;

/**
 * out = base + the sum of x[i] times row i, taken in order of i, and so the same at any vector width and in either
 * layout. It can first add sender[i] delta to each row as it passes. Panels of columns keep their sums in registers.
 */
final class RowSum implements Runnable {
    /** Where the rows are: `count` of them, `rowStep` apart, each of `vectors` vectors that are `vectorStep` apart. */
    record Rows(Tensor storage, int start, int count, int rowStep, int vectors, int vectorStep) {}

    private final float[] matrix;
    private final int matrixStart;
    private final int rowStep;
    private final int vectors;
    private final int vectorStep;
    private final int count;

    private final Tensor x;
    private final Tensor out;
    private final float[] base;
    private final int baseStart;
    private final boolean acrossLanes;
    private final boolean learns;
    private final Tensor sender;
    private final float[] delta;

    /** The sender and delta come together or not at all, and lie where x and out do in their own arrays. */
    RowSum(Tensor x, Rows rows, @Nullable Tensor base, Tensor out, @Nullable Tensor sender, @Nullable Tensor delta) {
        this.matrix = rows.storage().data;
        this.matrixStart = rows.start();
        this.rowStep = rows.rowStep();
        this.vectors = rows.vectors();
        this.vectorStep = rows.vectorStep();
        this.count = rows.count();
        this.x = x;
        this.out = out;
        this.base = base == null ? new float[VectorKernels.START + vectors * WIDTH] : base.data;
        this.baseStart = VectorKernels.START;
        this.acrossLanes = x.lanes > 1;
        this.learns = sender != null;
        this.sender = sender == null ? x : sender;
        this.delta = delta == null ? this.base : delta.data;
    }

    @Override
    public void run() {
        if (x.hot != Tensor.DENSE && sender.hot != Tensor.DENSE) {
            lookUp();
            return;
        }
        int vector = 0;
        for (; vector + 4 <= vectors; vector += 4) {
            four(vector);
        }
        if (vector + 2 <= vectors) {
            two(vector);
            vector += 2;
        }
        if (vector < vectors) {
            one(vector);
        }
    }

    /** Rows whose factor is zero add nothing, so a one-hot vector needs only its own. */
    private void lookUp() {
        int learned = matrixStart + sender.hot * rowStep;
        int used = matrixStart + x.hot * rowStep;
        float was = sender.data[sender.start + sender.hot];
        float is = x.data[x.start + x.hot];
        for (int j = 0; j < vectors * WIDTH; j += WIDTH) {
            if (learns) {
                load(delta, baseStart + j)
                        .fma(all(was), load(matrix, learned + j))
                        .intoArray(matrix, learned + j);
            }
            load(matrix, used + j).fma(all(is), load(base, baseStart + j)).intoArray(out.data, out.start + j);
        }
    }

    private void four(int vector) {
        int j = baseStart + vector * WIDTH;
        FloatVector sum0 = load(base, j);
        FloatVector sum1 = load(base, j + WIDTH);
        FloatVector sum2 = load(base, j + 2 * WIDTH);
        FloatVector sum3 = load(base, j + 3 * WIDTH);
        FloatVector delta0 = load(delta, j);
        FloatVector delta1 = load(delta, j + WIDTH);
        FloatVector delta2 = load(delta, j + 2 * WIDTH);
        FloatVector delta3 = load(delta, j + 3 * WIDTH);
        float[] m = matrix;
        float[] xs = x.data;
        float[] senders = sender.data;
        int step = vectorStep;
        int lanes = x.lanes;
        int end = x.start + count * lanes;
        for (int i = x.start, at = matrixStart + vector * step; i < end; i += lanes, at += rowStep) {
            FloatVector w0 = load(m, at);
            FloatVector w1 = load(m, at + step);
            FloatVector w2 = load(m, at + 2 * step);
            FloatVector w3 = load(m, at + 3 * step);
            if (learns) {
                FloatVector s = acrossLanes ? load(senders, i) : all(senders[i]);
                w0 = s.fma(delta0, w0);
                w1 = s.fma(delta1, w1);
                w2 = s.fma(delta2, w2);
                w3 = s.fma(delta3, w3);
                w0.intoArray(m, at);
                w1.intoArray(m, at + step);
                w2.intoArray(m, at + 2 * step);
                w3.intoArray(m, at + 3 * step);
            }
            FloatVector factor = acrossLanes ? load(xs, i) : all(xs[i]);
            sum0 = factor.fma(w0, sum0);
            sum1 = factor.fma(w1, sum1);
            sum2 = factor.fma(w2, sum2);
            sum3 = factor.fma(w3, sum3);
        }
        int to = out.start + vector * WIDTH;
        sum0.intoArray(out.data, to);
        sum1.intoArray(out.data, to + WIDTH);
        sum2.intoArray(out.data, to + 2 * WIDTH);
        sum3.intoArray(out.data, to + 3 * WIDTH);
    }

    private void two(int vector) {
        int j = baseStart + vector * WIDTH;
        FloatVector sum0 = load(base, j);
        FloatVector sum1 = load(base, j + WIDTH);
        FloatVector delta0 = load(delta, j);
        FloatVector delta1 = load(delta, j + WIDTH);
        float[] m = matrix;
        float[] xs = x.data;
        float[] senders = sender.data;
        int step = vectorStep;
        int lanes = x.lanes;
        int end = x.start + count * lanes;
        for (int i = x.start, at = matrixStart + vector * step; i < end; i += lanes, at += rowStep) {
            FloatVector w0 = load(m, at);
            FloatVector w1 = load(m, at + step);
            if (learns) {
                FloatVector s = acrossLanes ? load(senders, i) : all(senders[i]);
                w0 = s.fma(delta0, w0);
                w1 = s.fma(delta1, w1);
                w0.intoArray(m, at);
                w1.intoArray(m, at + step);
            }
            FloatVector factor = acrossLanes ? load(xs, i) : all(xs[i]);
            sum0 = factor.fma(w0, sum0);
            sum1 = factor.fma(w1, sum1);
        }
        int to = out.start + vector * WIDTH;
        sum0.intoArray(out.data, to);
        sum1.intoArray(out.data, to + WIDTH);
    }

    private void one(int vector) {
        int j = baseStart + vector * WIDTH;
        FloatVector sum = load(base, j);
        FloatVector delta0 = load(delta, j);
        float[] m = matrix;
        float[] xs = x.data;
        float[] senders = sender.data;
        int lanes = x.lanes;
        int end = x.start + count * lanes;
        for (int i = x.start, at = matrixStart + vector * vectorStep; i < end; i += lanes, at += rowStep) {
            FloatVector w = load(m, at);
            if (learns) {
                w = (acrossLanes ? load(senders, i) : all(senders[i])).fma(delta0, w);
                w.intoArray(m, at);
            }
            sum = (acrossLanes ? load(xs, i) : all(xs[i])).fma(w, sum);
        }
        sum.intoArray(out.data, out.start + vector * WIDTH);
    }
}
