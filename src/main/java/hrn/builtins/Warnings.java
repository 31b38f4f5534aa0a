package hrn.builtins;

import hrn.interpreter.Call;
import hrn.report.Event;
import java.util.function.Consumer;

/** Lets an analysis warn the user without knowing of calls or events. */
final class Warnings {
    private Warnings() {}

    static Consumer<String> of(Call call) {
        return text -> call.effects().emit(new Event.Warning(text));
    }
}
