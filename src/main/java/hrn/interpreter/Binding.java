package hrn.interpreter;

import hrn.base.Problem;
import hrn.base.Spelling;
import hrn.data.None;
import hrn.data.Value;
import hrn.interpreter.Builtin.Parameter;
import hrn.interpreter.Builtin.Takes;
import hrn.syntax.Entry;
import hrn.syntax.Expr;
import hrn.syntax.Identifier;
import hrn.syntax.Span;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Matches arguments to parameters, for the checker and for a call: first those with names, then the rest in order. */
public final class Binding {
    private Binding() {}

    /** The position of each argument's parameter. A mismatch is a ScriptError. */
    public static int[] of(String callee, List<Parameter> parameters, Expr.Apply call) {
        List<Entry> arguments = call.arguments();
        int[] positions = new int[arguments.size()];
        var filled = new BitSet();
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < positions.length; i++) {
            Identifier name = arguments.get(i).name();
            if (name == null) {
                continue;
            }
            if (!seen.add(name.text())) {
                throw new ScriptError(name.span(), new Problem("`" + name.text() + "` is given twice"));
            }
            positions[i] = positionOf(callee, parameters, name);
            filled.set(positions[i]);
        }
        for (int i = 0; i < positions.length; i++) {
            if (arguments.get(i).name() != null) {
                continue;
            }
            int next = filled.nextClearBit(0);
            if (next >= parameters.size() || parameters.get(next).takes() == Takes.NAMED_REST) {
                throw new ScriptError(
                        arguments.get(i).span(),
                        new Problem(
                                "`" + callee + "` is given too many arguments",
                                usage(callee, parameters)
                                        + (parameters.size() == 1
                                                        && parameters
                                                                .get(0)
                                                                .name()
                                                                .equals("xs")
                                                ? "; several values go in a list, as in " + callee + "([1, 2, 3])"
                                                : "")));
            }
            positions[i] = next;
            filled.set(next, parameters.get(next).takes() != Takes.REST);
        }
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i).takes() == Takes.REQUIRED && !filled.get(i)) {
                throw new ScriptError(
                        call.span(),
                        new Problem(
                                "`" + callee + "` needs a value for `"
                                        + parameters.get(i).name() + "`",
                                usage(callee, parameters)));
            }
        }
        return positions;
    }

    /** The position of the parameter that takes an argument of this name. It is a ScriptError if none does. */
    public static int positionOf(String callee, List<Parameter> parameters, Identifier name) {
        int position = find(
                parameters,
                p -> p.name().equals(name.text()) && (p.takes() == Takes.REQUIRED || p.takes() == Takes.OPTIONAL));
        if (position < 0) {
            position = find(parameters, p -> p.takes() == Takes.NAMED_REST);
        }
        if (position < 0) {
            List<String> names = parameters.stream()
                    .filter(p -> p.takes() != Takes.NAMED_REST)
                    .map(Parameter::name)
                    .toList();
            String hint = names.contains(name.text())
                    ? "give these values without a name"
                    : Spelling.nearest(name.text(), names)
                            .map(near -> "did you mean `" + near + "`?")
                            .orElseGet(() -> usage(callee, parameters));
            throw new ScriptError(
                    name.span(), new Problem("`" + callee + "` has no argument called `" + name.text() + "`", hint));
        }
        return position;
    }

    private static int find(List<Parameter> parameters, Predicate<Parameter> wanted) {
        return IntStream.range(0, parameters.size())
                .filter(i -> wanted.test(parameters.get(i)))
                .findFirst()
                .orElse(-1);
    }

    private static String usage(String callee, List<Parameter> parameters) {
        return "it is called as " + signature(callee, parameters);
    }

    /** "sample(xs, count, weights = none)". */
    public static String signature(String callee, List<Parameter> parameters) {
        return parameters.stream()
                .map(p -> switch (p.takes()) {
                    case REQUIRED -> p.name();
                    case OPTIONAL -> p.name() + " = " + p.fallback().quoted();
                    case REST -> p.name() + "...";
                    case NAMED_REST -> "name = value, ...";
                })
                .collect(Collectors.joining(", ", callee + "(", ")"));
    }

    /** Holds a builtin's argument to its parameter's kind. */
    public static void require(String callee, Parameter parameter, Value value, Span where) {
        boolean leftOut =
                value == None.NONE && parameter.takes() == Takes.OPTIONAL && parameter.fallback() == None.NONE;
        if (!leftOut && !parameter.kind().test().test(value)) {
            throw new ScriptError(
                    where,
                    new Problem(
                            "`" + parameter.name() + "` in `" + callee + "` must be "
                                    + parameter.kind().description() + ", but it is " + value.describe(),
                            Hints.forArgument(value, parameter.kind())));
        }
    }
}
