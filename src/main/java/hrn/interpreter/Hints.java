package hrn.interpreter;

import hrn.data.ListValue;
import hrn.data.Table;
import hrn.data.Text;
import hrn.data.Trial;
import hrn.data.Value;
import hrn.syntax.Stmt;

/** Advice for values that often turn up where they cannot be used. */
final class Hints {
    private Hints() {}

    static String forArgument(Value value, Kind wanted) {
        boolean isTrials = value instanceof ListValue list && list.size() > 0 && list.get(0) instanceof Trial;
        if (value instanceof Callable named && wanted.test().test(new Text(named.name()))) {
            return "put the name in quotes: \"" + named.name() + "\"";
        } else if (wanted.equals(Kind.TABLE) && (value instanceof NetworkValue || isTrials)) {
            return "evaluate(net, trials) gives the table of a network's responses";
        }
        return forUnexpected(value);
    }

    static String forUnexpected(Value value) {
        if (value instanceof Definition definition && definition.sort() != Stmt.Sort.FUNCTION) {
            return "call it to make one, as in "
                    + Binding.signature(
                            definition.name(),
                            definition.parameters().stream()
                                    .filter(p -> p.takes() == Builtin.Takes.REQUIRED)
                                    .toList());
        } else if (value instanceof Callable function) {
            return "to use what it gives, call it: " + function.name() + "(...)";
        } else if (value instanceof Task) {
            return "draw a set of trials from it first, as in trials(task, 200)";
        } else if (value instanceof Distribution) {
            return "draw from it with `pick` or `sample`";
        } else if (value instanceof Signal) {
            return "activity has a value only while the network runs; `if c then a else b` and the functions of equations can work on it";
        }
        return value instanceof Table ? "a column is written with a dot, as in t.dprime" : "";
    }
}
