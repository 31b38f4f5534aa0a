package hrn.engine.simd;

import static hrn.engine.simd.Vectors.WIDTH;
import static hrn.engine.simd.Vectors.all;
import static hrn.engine.simd.Vectors.load;

import hrn.engine.Tensor;

/** Lists the rows of a matrix that a pass cannot leave out: those with a factor that is not zero. */
final class ActiveRows {
    private final int[] every;
    private final int[] found;
    private int count;

    ActiveRows(int rows) {
        every = new int[rows];
        found = new int[rows];
        for (int row = 0; row < rows; row++) {
            every[row] = row;
        }
    }

    /** Looks only where zeros are likely: in an input, or when the first element is one, as a state's is at first. */
    int[] find(Tensor a, Tensor b) {
        if (!a.isSparse && (a.data[a.start] != 0 || b.data[b.start] != 0)) {
            count = every.length;
            return every;
        }
        count = a.lanes > 1 ? scanLanes(a, b) : scan(a, b);
        return found;
    }

    int count() {
        return count;
    }

    private int scan(Tensor a, Tensor b) {
        int next = 0;
        for (int row = 0; row < found.length; row++) {
            found[next] = row;
            // Without a branch, as there is no guessing where the zeros are.
            int bits = (Float.floatToRawIntBits(a.data[a.start + row]) | Float.floatToRawIntBits(b.data[b.start + row]))
                    & Integer.MAX_VALUE;
            next += -bits >>> 31;
        }
        return next;
    }

    private int scanLanes(Tensor a, Tensor b) {
        int next = 0;
        for (int row = 0; row < found.length; row++) {
            found[next] = row;
            next += load(a.data, a.start + row * WIDTH)
                            .abs()
                            .add(load(b.data, b.start + row * WIDTH).abs())
                            .eq(all(0))
                            .allTrue()
                    ? 0
                    : 1;
        }
        return next;
    }
}
