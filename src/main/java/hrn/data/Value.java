package hrn.data;

import java.util.function.UnaryOperator;

/** Anything a script can name. All values but networks are immutable, and `equals` compares whole values. */
public interface Value {
    /** What sort of thing this is, to fit in a message: "a number", "text", "a table". */
    String kind();

    /** The value as `print` gives it. */
    String show();

    /** The value as it appears inside a list or a message, where text needs its quotes. */
    default String quoted() {
        return show();
    }

    /** Whether a network can be reached from here, so that a run needs its own copy. */
    default boolean holdsNetwork() {
        return false;
    }

    /** This value with the given copier applied to each value directly inside it. */
    default Value copyParts(UnaryOperator<Value> copier) {
        return this;
    }

    /** The kind and, where it is short, the value: "the number 3", "the text "w1"", "a table". */
    default String describe() {
        return kind();
    }
}
