package hrn.interpreter.check;

import hrn.data.Value;
import hrn.interpreter.Binding;
import hrn.interpreter.Builtin;
import hrn.syntax.Entry;
import hrn.syntax.Expr;
import hrn.syntax.Identifier;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Holds a call to the parameters of what it is known to reach. */
final class Calls {
    private final Findings findings;
    private final Function<Expr, Optional<Value>> knownValue;

    Calls(Findings findings, Function<Expr, Optional<Value>> knownValue) {
        this.findings = findings;
        this.knownValue = knownValue;
    }

    void check(Expr.Apply call, String name, List<Builtin.Parameter> parameters) {
        // Binding stops at its first mistake, so each name is also tried alone.
        for (Entry argument : call.arguments()) {
            Identifier label = argument.name();
            if (label != null) {
                findings.attempt(label.span(), () -> Binding.positionOf(name, parameters, label));
            }
        }
        findings.attempt(call.span(), () -> {
            int[] positions = Binding.of(name, parameters, call);
            for (int i = 0; i < positions.length; i++) {
                Expr argument = call.arguments().get(i).value();
                Builtin.Parameter parameter = parameters.get(positions[i]);
                knownValue
                        .apply(argument)
                        .ifPresent(value -> findings.attempt(
                                argument.span(), () -> Binding.require(name, parameter, value, argument.span())));
            }
        });
    }
}
