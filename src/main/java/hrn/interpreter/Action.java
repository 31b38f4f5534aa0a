package hrn.interpreter;

import hrn.base.Problem;
import hrn.syntax.Span;
import java.util.function.Consumer;

/** A compiled statement. */
interface Action {
    enum Flow {
        ONWARD,
        BREAK,
        RETURN
    }

    Flow run(Scope scope);

    /** A statement that always goes on to the next. */
    static Action plain(Span span, Consumer<Scope> effect) {
        return scope -> {
            try {
                effect.accept(scope);
                return Flow.ONWARD;
            } catch (Problem problem) {
                throw new ScriptError(span, problem);
            }
        };
    }
}
