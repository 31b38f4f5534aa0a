package hrn.interpreter;

import hrn.data.Value;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Gives a run its own copy of each network that it reaches. Two ways to one network lead to one copy. */
final class Copier {
    private final @Nullable Copier parent;
    private final IdentityHashMap<Value, Value> copies = new IdentityHashMap<>();

    /** The parent is the copier of the run from which a within-subject level branches. */
    Copier(@Nullable Copier parent) {
        this.parent = parent;
    }

    Value copyOfGlobal(Value value) {
        return copy(parent == null ? value : parent.copyOfGlobal(value));
    }

    Value copy(Value value) {
        if (!value.holdsNetwork()) {
            return value;
        }
        Value copy = copies.get(value);
        if (copy == null) {
            copy = value instanceof NetworkValue network ? network.copy() : value.copyParts(this::copy);
            copies.put(value, copy);
        }
        return copy;
    }
}
