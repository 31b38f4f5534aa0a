package hrn.interpreter;

import hrn.data.Value;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;

/** Decides, while compiling, where each name of a scope lives. At the top level every variable is global. */
final class Slots {
    /** Where a statement puts a value. */
    interface Place {
        void set(Scope scope, Value value);
    }

    final Globals globals;
    private final Map<String, Integer> locals = new HashMap<>();
    private int count;

    Slots(Globals globals, Collection<String> locals) {
        this.globals = globals;
        locals.forEach(name -> this.locals.computeIfAbsent(name, unused -> count++));
    }

    int count() {
        return count;
    }

    /** The slot of a local name, or -1. */
    int local(String name) {
        return locals.getOrDefault(name, -1);
    }

    /** Compiles something in which the name has a slot of its own, which the function is given. */
    <T> T withVariable(String name, IntFunction<T> compile) {
        int slot = count++;
        Integer hidden = locals.put(name, slot);
        T compiled = compile.apply(slot);
        locals.compute(name, (unused, inner) -> hidden);
        return compiled;
    }

    Place place(String name) {
        int slot = local(name);
        if (slot >= 0) {
            return (scope, value) -> scope.slots[slot] = value;
        }
        Global global = globals.get(name);
        return (scope, value) -> {
            global.variable = value;
            global.withheld = false;
        };
    }
}
