package hrn.engine;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;

/** The tensors that outlive a job. A lone network's are used in place; several are copied into lanes and back. */
final class Holdings {
    private record Holding(Tensor lanes, List<Tensor> owners) {}

    private final Kernels kernels;
    private final List<Training> trainings;
    private final IdentityHashMap<Tensor, Holding> held = new IdentityHashMap<>(2);

    Holdings(Kernels kernels, List<Training> trainings) {
        this.kernels = kernels;
        this.trainings = trainings;
    }

    Tensor hold(Function<Training, Tensor> own) {
        Tensor first = own.apply(trainings.get(0));
        if (kernels.lanes() == 1) {
            return first;
        }
        return held.computeIfAbsent(first, unused -> {
                    var holding = new Holding(
                            kernels.tensor(first.rows, first.columns),
                            trainings.stream().map(own).toList());
                    for (int lane = 0; lane < trainings.size(); lane++) {
                        holding.lanes.copyLane(lane, holding.owners.get(lane), 0);
                    }
                    return holding;
                })
                .lanes;
    }

    Tensor weights(int connection) {
        return hold(training -> training.network.weights.get(connection));
    }

    Tensor own(Training.Use use, int index) {
        return hold(training -> training.tensor(use, index));
    }

    void giveBack() {
        if (held.isEmpty()) {
            return;
        }
        for (Holding holding : held.values()) {
            for (int lane = 0; lane < trainings.size(); lane++) {
                holding.owners.get(lane).copyLane(0, holding.lanes, lane);
            }
        }
    }
}
