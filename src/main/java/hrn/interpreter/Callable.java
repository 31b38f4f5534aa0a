package hrn.interpreter;

import hrn.data.Named;
import java.util.List;

/** A builtin or a definition that takes arguments. */
public sealed interface Callable extends Named permits Builtin, Definition {
    List<Builtin.Parameter> parameters();

    String help();
}
