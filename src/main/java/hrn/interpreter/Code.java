package hrn.interpreter;

import hrn.base.Problem;
import hrn.data.Value;
import hrn.syntax.Span;

/** A compiled expression. */
interface Code {
    record Constant(Value value) implements Code {
        @Override
        public Value run(Scope scope) {
            return value;
        }
    }

    /** A local name that has not been set yet stands for the top-level one, as in R. */
    record Local(int slot, Code outer) implements Code {
        @Override
        public Value run(Scope scope) {
            Value value = scope.slots[slot];
            return value != null ? value : outer.run(scope);
        }
    }

    Value run(Scope scope);

    /** Runs an operand. Most are of these few sorts, and testing for them is quicker than a call through the interface. */
    static Value operand(Code code, Scope scope) {
        if (code instanceof Local local) {
            return local.run(scope);
        }
        if (code instanceof Infix infix) {
            return infix.run(scope);
        }
        return code instanceof Constant constant ? constant.value() : code.run(scope);
    }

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
