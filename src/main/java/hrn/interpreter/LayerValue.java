package hrn.interpreter;

import hrn.data.Value;
import hrn.graph.Layer;
import java.util.function.UnaryOperator;

/** What `net.hidden` gives. */
public record LayerValue(NetworkValue owner, int index) implements Value {
    public static final Kind KIND = Kind.of("a layer, such as net.hidden", LayerValue.class);

    public Layer layer() {
        return owner.layer(index);
    }

    @Override
    public boolean holdsNetwork() {
        return true;
    }

    @Override
    public Value copyParts(UnaryOperator<Value> copier) {
        return new LayerValue((NetworkValue) copier.apply(owner), index);
    }

    @Override
    public String kind() {
        return "a layer";
    }

    @Override
    public String show() {
        return layer().role().word() + " " + layer().name() + ": "
                + Signal.sizeText(layer().shape(), layer().isMatrix());
    }
}
