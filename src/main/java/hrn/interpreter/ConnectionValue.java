package hrn.interpreter;

import hrn.base.Problem;
import hrn.base.Words;
import hrn.data.Value;
import hrn.graph.Architecture;
import hrn.graph.Connection;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** What `net.item -> net.hidden` and `bias(net.hidden)` give. A line that names one sender twice has several sets. */
public record ConnectionValue(NetworkValue owner, List<Integer> indices) implements Value {
    public static final Kind KIND = Kind.of("a connection, such as net.item -> net.hidden", ConnectionValue.class);

    static ConnectionValue between(Value from, Value to) {
        if (!(from instanceof LayerValue sender) || !(to instanceof LayerValue receiver)) {
            throw new Problem(
                    "`->` joins two layers, but one side is " + (from instanceof LayerValue ? to : from).describe(),
                    "write it as net.item -> net.hidden; a value is assigned with `=`");
        }
        if (sender.owner() != receiver.owner()) {
            throw new Problem("these layers belong to different networks");
        }
        return into(
                receiver,
                OptionalInt.of(sender.index()),
                "no learned weights from `" + sender.layer().name() + "` to `"
                        + receiver.layer().name() + "`");
    }

    public static ConnectionValue biasOf(LayerValue layer) {
        return into(layer, OptionalInt.empty(), "no bias on `" + layer.layer().name() + "`");
    }

    private static ConnectionValue into(LayerValue receiver, OptionalInt from, String absence) {
        Architecture architecture = receiver.owner().network().architecture();
        List<Connection> all = architecture.connections();
        List<Integer> found = IntStream.range(0, all.size())
                .filter(i ->
                        all.get(i).to() == receiver.index() && all.get(i).from().equals(from))
                .boxed()
                .toList();
        if (found.isEmpty()) {
            throw new Problem(
                    "`" + receiver.owner().name() + "` has " + absence,
                    all.isEmpty()
                            ? ""
                            : "it has "
                                    + Words.names(IntStream.range(0, all.size())
                                            .mapToObj(architecture::nameOf)
                                            .toList()));
        }
        return new ConnectionValue(receiver.owner(), found);
    }

    /** The one set of weights that this names. */
    public int only() {
        if (indices.size() > 1) {
            throw new Problem(
                    "`" + show() + "` is " + indices.size() + " sets of weights, as that line names it more than once",
                    "give each use a layer of its own");
        }
        return indices.get(0);
    }

    @Override
    public boolean holdsNetwork() {
        return true;
    }

    @Override
    public Value copyParts(UnaryOperator<Value> copier) {
        return new ConnectionValue((NetworkValue) copier.apply(owner), indices);
    }

    @Override
    public String kind() {
        return "a connection";
    }

    @Override
    public String show() {
        return owner.network().architecture().nameOf(indices.get(0));
    }
}
