package hrn.engine;

import hrn.graph.Binary;
import hrn.graph.Op;
import hrn.graph.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A matrix state that gathers outer products. In a trial that is short beside the matrix's size it is kept as its list
 * of terms, and otherwise as a matrix. The choice depends on that trial alone, so that no result depends on another.
 */
final class FastWeights {
    private final Kernels kernels;
    private final Shape shape;
    private final Op.Remember rule;
    private final int longestListed;
    private final boolean symmetric;

    /** A row for each term's two vectors. */
    private Tensor lefts;

    private Tensor rights;
    private @Nullable Tensor whole;

    /** Operations for each count of terms, and for the whole matrix, are bound when first needed. */
    private final List<Runnable[]> bound = new ArrayList<>();

    private boolean listed;
    private int terms;

    FastWeights(Kernels kernels, Shape shape, Op.Remember rule, boolean symmetric) {
        this.kernels = kernels;
        this.shape = shape;
        this.rule = rule;
        this.symmetric = symmetric;
        this.longestListed = 2 * Math.min(shape.rows(), shape.columns());
        this.lefts = kernels.tensor(1, shape.rows());
        this.rights = symmetric ? lefts : kernels.tensor(1, shape.columns());
    }

    void beginTrial(int length) {
        terms = 0;
        listed = length <= longestListed;
        if (!listed) {
            whole().clear();
        } else if (length > lefts.rows) {
            int capacity = Math.min(longestListed, Math.max(length, 2 * lefts.rows));
            lefts = kernels.tensor(capacity, shape.rows());
            rights = symmetric ? lefts : kernels.tensor(capacity, shape.columns());
            bound.forEach(operations -> Arrays.fill(operations, null));
        }
    }

    private Tensor whole() {
        if (whole == null) {
            whole = kernels.tensor(shape.rows(), shape.columns());
        }
        return whole;
    }

    Runnable recall(Tensor cue, boolean backwards, Tensor out) {
        return dispatched(
                () -> backwards
                        ? kernels.backProject(whole(), cue, null, out)
                        : kernels.project(cue, whole(), null, out),
                count -> count == 0 ? out::clear : recallTerms(count, cue, backwards, out));
    }

    /** out = the sum over terms of strength (cue . left) right. */
    private Runnable recallTerms(int count, Tensor cue, boolean backwards, Tensor out) {
        Tensor matches = kernels.tensor(1, count);
        Tensor strengths = kernels.tensor(1, count);
        float strength = rule.gain();
        for (int term = count - 1; term >= 0; term--) {
            Arrays.fill(strengths.data, strengths.offset(term), strengths.offset(term) + strengths.lanes, strength);
            strength = Math.abs(strength) < Kernels.NEGLIGIBLE ? 0 : strength * rule.keep();
        }
        Runnable match = kernels.backProject((backwards ? rights : lefts).firstRows(count), cue, null, matches);
        Runnable weigh = kernels.map(Binary.MULTIPLY, matches, strengths, matches);
        Runnable blend = kernels.project(matches, (backwards ? lefts : rights).firstRows(count), null, out);
        return () -> {
            match.run();
            weigh.run();
            blend.run();
        };
    }

    Runnable remember(Tensor a, Tensor b) {
        Runnable dense = dispatched(() -> kernels.addOuter(rule.keep(), whole(), rule.gain(), a, b, whole()), count -> {
            throw new IllegalStateException("terms are appended without a kernel");
        });
        return () -> {
            if (listed) {
                append(a, lefts);
                if (!symmetric) {
                    append(b, rights);
                }
                terms++;
            } else {
                dense.run();
            }
        };
    }

    private void append(Tensor vector, Tensor list) {
        System.arraycopy(
                vector.data, vector.start, list.data, list.start + terms * list.stride, vector.columns * vector.lanes);
    }

    private Runnable dispatched(Supplier<Runnable> onWhole, IntFunction<Runnable> onTerms) {
        Runnable[] operations = new Runnable[longestListed + 1];
        bound.add(operations);
        return () -> {
            int variant = listed ? terms : longestListed;
            if (operations[variant] == null) {
                operations[variant] = listed ? onTerms.apply(terms) : onWhole.get();
            }
            operations[variant].run();
        };
    }
}
