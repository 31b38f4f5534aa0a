package hrn.interpreter;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** The top-level names of one script or module. */
final class Globals {
    private final Map<String, Global> names = new LinkedHashMap<>();
    private final Map<String, Builtin> builtins;

    Globals(Map<String, Builtin> builtins) {
        this.builtins = builtins;
    }

    Global get(String name) {
        return names.computeIfAbsent(name, unused -> new Global(name, builtins.get(name)));
    }

    Collection<Global> all() {
        return names.values();
    }
}
