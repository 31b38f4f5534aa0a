package hrn.interpreter;

import hrn.data.None;
import hrn.data.Value;
import org.jspecify.annotations.Nullable;

/** The local values of one call, trial or run, and what its body is building. */
final class Scope {
    final @Nullable Value[] slots;
    final Context context;
    Value returned = None.NONE;

    /** See {@link Infix}. */
    Value other = None.NONE;

    @Nullable
    Recorder recorder;

    @Nullable
    TrialMaker trial;

    Scope(@Nullable Value[] slots, Context context) {
        this.slots = slots;
        this.context = context;
    }
}
