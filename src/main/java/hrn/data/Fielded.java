package hrn.data;

import java.util.List;

/** A value whose parts are reached with a dot, as in `t.dprime`. */
public interface Fielded extends Value {
    List<String> names();

    /** The named part, or a Problem that suggests another name. */
    Value field(String name);
}
