package hrn.engine;

import hrn.base.Cancelled;
import hrn.base.Limits;
import hrn.base.Problem;
import hrn.base.RandomStream;
import hrn.graph.Op;
import hrn.graph.Purpose;
import hrn.graph.Result;
import java.util.ArrayList;
import java.util.List;

/** Runs one network without learning, and collects the activity of the watched layers. */
final class Observer {
    private final Network network;
    private final boolean live;
    final Purpose.Observe purpose;
    private final List<Integer> watched;
    private final Cursor cursor = new Cursor(1);
    private final Frame frame;
    private final Runnable carry;
    private final Tensor[] activity;

    /** A live observer goes on from the network's own states, and leaves them for the next call. */
    Observer(Network network, Plan plan, boolean live) {
        this.network = network;
        this.live = live;
        this.purpose = (Purpose.Observe) plan.purpose;
        this.watched = new ArrayList<>(purpose.watched());
        this.frame = new Frame(
                plan,
                network.kernels,
                cursor,
                source -> switch (source.origin()) {
                    case WEIGHTS -> network.weights.get(source.index());
                    case INTACT -> network.intactUnits.get(source.index());
                    case STATE -> live ? network.liveState(source.index()) : null;
                    default -> null;
                },
                null);
        this.carry = frame.carry(Result.Sort.NEXT, frame, Op.Origin.STATE);
        List<Tensor> wanted = new ArrayList<>();
        watched.forEach(layer -> wanted.add(frame.result(Result.Sort.ACTIVITY, layer)));
        for (int layer : plan.results(Result.Sort.TARGET).keySet()) {
            watched.add(layer);
            wanted.add(frame.result(Result.Sort.TARGET, layer));
        }
        this.activity = wanted.toArray(Tensor[]::new);
    }

    /** For each watched layer, its activity at each chosen step, one after another. */
    float[][] watch(Lessons lessons, boolean everyStep, RandomStream noise) {
        int rows = lessons.observedSteps(everyStep);
        float[][] seen = new float[activity.length][];
        for (int i = 0; i < seen.length; i++) {
            seen[i] = new float[Limits.elements((double) rows * activity[i].size(), "this table's activity")];
        }
        cursor.noise[0] = noise;
        if (cursor.lessons[0] != lessons) {
            cursor.lessons[0] = lessons;
            frame.attach();
        }
        int row = 0;
        for (int trial = 0; trial < lessons.trials(); trial++) {
            Cancelled.check();
            int length = lessons.length(trial);
            cursor.trialStarts[0] = lessons.starts[trial];
            if (!live) {
                frame.beginTrial(length);
            }
            for (int step = 0; step < length; step++) {
                frame.present(step, live ? network.liveSteps++ == 0 : step == 0);
                if (everyStep || lessons.scored.get(lessons.starts[trial] + step)) {
                    frame.readOut();
                    collect(seen, row++, trial, step);
                }
                if (live || step + 1 < length) {
                    frame.advance();
                    carry.run();
                }
            }
        }
        return seen;
    }

    private void collect(float[][] seen, int row, int trial, int step) {
        for (int i = 0; i < seen.length; i++) {
            int size = activity[i].size();
            activity[i].read(0, seen[i], row * size);
            for (int unit = row * size; unit < (row + 1) * size; unit++) {
                if (!Float.isFinite(seen[i][unit])) {
                    throw new Problem(
                            "the activity of `"
                                    + network.architecture()
                                            .layers()
                                            .get(watched.get(i))
                                            .name() + "` stopped being finite"
                                    + (live ? "" : " at step " + (step + 1) + " of trial " + (trial + 1)),
                            "look for a state that grows without bound, a division by zero, or the log or root of a negative number");
                }
            }
        }
    }
}
