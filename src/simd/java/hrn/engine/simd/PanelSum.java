package hrn.engine.simd;

import static hrn.engine.simd.VectorKernels.START;
import static hrn.engine.simd.Vectors.WIDTH;
import static hrn.engine.simd.Vectors.all;
import static hrn.engine.simd.Vectors.load;

import hrn.engine.Tensor;
import jdk.incubator.vector.FloatVector;
import org.jspecify.annotations.Nullable;

/** For narrow rows, and for columns walked as rows: keeps the sums of a few vectors in registers through all rows. */
final class PanelSum extends RowSum {
    PanelSum(Tensor x, Rows rows, @Nullable Tensor base, Tensor out, @Nullable Update update) {
        super(x, rows, base, out, update);
    }

    @Override
    public void run() {
        if (lookedUp()) {
            return;
        }
        int vector = 0;
        for (; vector + 4 <= vectors; vector += 4) {
            four(vector);
        }
        for (; vector + 2 <= vectors; vector += 2) {
            two(vector);
        }
        if (vector < vectors) {
            one(vector);
        }
    }

    private int baseOf(int vector) {
        return START + ((vector * WIDTH) & baseMask);
    }

    private void four(int vector) {
        FloatVector sum0 = load(base, baseOf(vector));
        FloatVector sum1 = load(base, baseOf(vector + 1));
        FloatVector sum2 = load(base, baseOf(vector + 2));
        FloatVector sum3 = load(base, baseOf(vector + 3));
        FloatVector delta0 = load(delta, START + vector * WIDTH);
        FloatVector delta1 = load(delta, START + (vector + 1) * WIDTH);
        FloatVector delta2 = load(delta, START + (vector + 2) * WIDTH);
        FloatVector delta3 = load(delta, START + (vector + 3) * WIDTH);
        float[] senders = sender.data;
        float[] m = matrix;
        float[] xs = x.data;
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
            sum0 = w0.fma(factor, sum0);
            sum1 = w1.fma(factor, sum1);
            sum2 = w2.fma(factor, sum2);
            sum3 = w3.fma(factor, sum3);
        }
        int to = out.start + vector * WIDTH;
        sum0.intoArray(out.data, to);
        sum1.intoArray(out.data, to + WIDTH);
        sum2.intoArray(out.data, to + 2 * WIDTH);
        sum3.intoArray(out.data, to + 3 * WIDTH);
    }

    private void two(int vector) {
        FloatVector sum0 = load(base, baseOf(vector));
        FloatVector sum1 = load(base, baseOf(vector + 1));
        FloatVector delta0 = load(delta, START + vector * WIDTH);
        FloatVector delta1 = load(delta, START + (vector + 1) * WIDTH);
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
        FloatVector sum = load(base, baseOf(vector));
        FloatVector delta0 = load(delta, START + vector * WIDTH);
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
