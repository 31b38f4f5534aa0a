package hrn.engine;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Plain gradient descent on one set of weights. The update waits until the weights are next used, so that both take one
 * pass over them. The numbers are the same as if it had been made at once.
 */
final class DeferredUpdate implements Runnable {
    /** Up to this many columns, a lone network's rows are too short for their dot products to be quick. */
    private static final int WIDEST_MIRRORED = 128;

    private final Kernels kernels;
    private final Tensor weights;
    private final Tensor x;
    private final @Nullable Tensor base;
    private final Tensor out;

    /** The activity that went through the weights last time, which the current step has since overwritten. */
    private final Tensor sender;

    private final Runnable project;
    private Runnable learn = () -> {};
    private Runnable learnAndProject = () -> {};
    private @Nullable Runnable mirror;
    private boolean waiting;

    DeferredUpdate(Kernels kernels, Tensor weights, Tensor x, @Nullable Tensor base, Tensor out) {
        this.kernels = kernels;
        this.weights = weights;
        this.x = x;
        this.base = base;
        this.out = out;
        this.sender = kernels.tensor(1, x.columns);
        this.sender.isSparse = x.isSparse;
        this.project = kernels.project(x, weights, base, out);
    }

    /** The delta keeps its value until the next backward pass, and these weights are used before that. */
    void learnFrom(Tensor delta) {
        learn = kernels.addOuter(1, weights, 1, sender, delta, weights);
        learnAndProject = kernels.learnAndProject(sender, delta, x, weights, base, out);
    }

    /**
     * Sends the delta back through a transposed copy of the weights, where that is quicker. The copy takes the same
     * updates one backward pass late, so it holds exactly the same numbers whenever it is read.
     */
    Optional<Runnable> backward(Tensor delta, @Nullable Tensor from, Tensor to, boolean mayGoSideBySide) {
        // The copy sums in order, so a network that has two layouts may use it only where the other does too.
        if (kernels.lanes() > 1 || weights.columns > (mayGoSideBySide ? Kernels.LONGEST_IN_ORDER : WIDEST_MIRRORED)) {
            return Optional.empty();
        }
        Tensor transposed = kernels.tensor(weights.columns, weights.rows);
        Tensor lastDelta = kernels.tensor(1, weights.columns);
        Tensor lastSender = kernels.tensor(1, weights.rows);
        Runnable transpose = Scalars.transpose(weights, transposed);
        Runnable pass = kernels.learnAndProject(lastDelta, lastSender, delta, transposed, from, to);
        mirror = () -> {
            transpose.run();
            lastDelta.clear();
        };
        return Optional.of(() -> {
            pass.run();
            kernels.copy(delta, lastDelta);
            kernels.copy(x, lastSender);
        });
    }

    /** To be called when something else has changed the weights. */
    void refresh() {
        if (mirror != null) {
            mirror.run();
        }
    }

    /** Says that the delta is ready. */
    void await() {
        waiting = true;
    }

    @Override
    public void run() {
        if (waiting) {
            waiting = false;
            learnAndProject.run();
        } else {
            project.run();
        }
        if (x.hot == Tensor.DENSE) {
            kernels.copy(x, sender);
            sender.hot = Tensor.DENSE;
        } else {
            sender.setOneHot(x.hot, x.data[x.start + x.hot]);
        }
    }

    void flush() {
        if (waiting) {
            waiting = false;
            learn.run();
        }
    }
}
