package hrn.interpreter;

import hrn.base.Problem;
import hrn.data.Value;
import hrn.syntax.Span;

/** A compiled expression. */
interface Code {
    Value run(Scope scope);

    /** The same code, with any Problem that has no position yet placed at this span. */
    default Code at(Span span) {
        return scope -> {
            try {
                return run(scope);
            } catch (Problem problem) {
                throw new ScriptError(span, problem);
            }
        };
    }
}
