package hrn.interpreter;

import hrn.base.Problem;
import hrn.data.Value;
import org.jspecify.annotations.Nullable;

/** All that one name can mean at the top level of a module, from nearest to furthest. */
final class Global {
    /** Raised on reading a name whose value would need an experiment that `use` did not run. */
    static final class Withheld extends Problem {
        private static final long serialVersionUID = 1;

        Withheld(String name) {
            super(
                    "`" + name + "` comes from an experiment, and `use` never starts one",
                    "run that file, and read its results with `read_csv`");
        }
    }

    final String name;

    @Nullable
    Value variable;

    @Nullable
    Definition definition;

    @Nullable
    Value imported;

    final @Nullable Builtin builtin;
    boolean withheld;

    Global(String name, @Nullable Builtin builtin) {
        this.name = name;
        this.builtin = builtin;
    }

    /** What the module itself gives this name. */
    @Nullable
    Value own() {
        return variable != null ? variable : definition;
    }

    @Nullable
    Value find() {
        Value own = own();
        return own != null ? own : imported != null ? imported : builtin;
    }

    Value read() {
        Value value = find();
        if (withheld) {
            throw new Withheld(name);
        } else if (value == null) {
            throw new Problem(
                    "`" + name + "` has no value yet",
                    "no line that sets it has run; give it a first value above the loop or `if` that sets it");
        }
        return value;
    }

    /** The nearest meaning that can be called. */
    @Nullable
    Callable callable() {
        if (variable instanceof Callable callable) {
            return callable;
        }
        // Tests for a class are much quicker than those for an interface.
        return definition != null
                ? definition
                : imported instanceof Definition brought
                        ? brought
                        : imported instanceof Callable alias ? alias : builtin;
    }
}
