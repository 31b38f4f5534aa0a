package hrn.engine.simd;

import static hrn.engine.simd.VectorKernels.START;
import static hrn.engine.simd.Vectors.WIDTH;
import static hrn.engine.simd.Vectors.all;
import static hrn.engine.simd.Vectors.load;

import hrn.engine.Tensor;
import org.jspecify.annotations.Nullable;

/**
 * out = base + the sum of x[i] times row i, taken in order of i, and so the same at any vector width and in either
 * layout. It can first add sender[i] delta to each row as it passes. The base may be out itself.
 */
abstract class RowSum implements Runnable {
    /** Where the rows are: `count` of them, `rowStep` apart, each of `vectors` vectors that are `vectorStep` apart. */
    record Rows(Tensor storage, int start, int count, int rowStep, int vectors, int vectorStep) {}

    /** The update that waits. The sender lies where x does in its own array. */
    record Update(Tensor sender, Tensor delta) {}

    private static final float[] ZEROS = new float[START + WIDTH];

    final float[] matrix;
    final int matrixStart;
    final int rowStep;
    final int vectors;
    final int vectorStep;
    final int count;
    final Tensor x;
    final Tensor out;
    final boolean acrossLanes;
    final boolean learns;
    final Tensor sender;
    final float[] delta;
    final float[] base;

    /** Offsets into the base are masked with this, so that with no base they all read one vector of zeros. */
    final int baseMask;

    RowSum(Tensor x, Rows rows, @Nullable Tensor base, Tensor out, @Nullable Update update) {
        this.matrix = rows.storage().data;
        this.matrixStart = rows.start();
        this.rowStep = rows.rowStep();
        this.vectors = rows.vectors();
        this.vectorStep = rows.vectorStep();
        this.count = rows.count();
        this.x = x;
        this.out = out;
        this.acrossLanes = x.lanes > 1;
        this.learns = update != null;
        this.sender = update == null ? x : update.sender();
        this.delta = update == null ? out.data : update.delta().data;
        this.base = base == null ? ZEROS : base.data;
        this.baseMask = base == null ? 0 : -1;
    }

    /** Whichever way of walking the rows reads memory in order. */
    static RowSum of(Tensor x, Rows rows, @Nullable Tensor base, Tensor out, @Nullable Update update) {
        return rows.vectors() > ((x.lanes > 1 || x.isSparse) ? 2 : 4) && rows.vectorStep() == WIDTH
                ? new BlockSum(x, rows, base, out, update)
                : new PanelSum(x, rows, base, out, update);
    }

    /** Rows whose factor is zero add nothing, so a one-hot vector needs only its own. Tells whether it was one. */
    final boolean lookedUp() {
        if (x.hot == Tensor.DENSE || sender.hot == Tensor.DENSE) {
            return false;
        }
        int learned = matrixStart + sender.hot * rowStep;
        int used = matrixStart + x.hot * rowStep;
        float was = sender.data[sender.start + sender.hot];
        float is = x.data[x.start + x.hot];
        for (int j = 0; j < vectors * WIDTH; j += WIDTH) {
            if (learns) {
                load(delta, START + j).fma(all(was), load(matrix, learned + j)).intoArray(matrix, learned + j);
            }
            load(matrix, used + j)
                    .fma(all(is), load(base, START + (j & baseMask)))
                    .intoArray(out.data, out.start + j);
        }
        return true;
    }
}
