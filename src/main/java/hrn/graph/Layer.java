package hrn.graph;

import java.util.Locale;
import java.util.OptionalInt;

/**
 * A named part of a network. Positions refer to its architecture's nodes.
 *
 * @param isMatrix whether it was declared `rows by columns`, as even one row can be
 * @param next where a state's next value is
 * @param target where an output's own target is, if it has one
 */
public record Layer(
        String name, Role role, Shape shape, boolean isMatrix, int activity, OptionalInt next, OptionalInt target) {
    public enum Role {
        INPUT,
        STATE,
        LAYER,
        OUTPUT;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
