package hrn.interpreter.check;

import hrn.base.Problem;
import hrn.interpreter.Kind;
import hrn.interpreter.Literals;
import hrn.interpreter.ScriptError;
import hrn.syntax.Diagnostic;
import hrn.syntax.Expr;
import hrn.syntax.Identifier;
import hrn.syntax.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The mistakes of one file, at most one for each place. */
final class Findings {
    private final Map<Integer, Diagnostic> byPlace = new TreeMap<>();

    void add(Diagnostic diagnostic) {
        byPlace.putIfAbsent(diagnostic.span().start(), diagnostic);
    }

    void add(Span span, String reason, String hint) {
        add(new Diagnostic(span, reason, hint));
    }

    /** Runs one of the interpreter's own checks ahead of time. */
    void attempt(Span span, Runnable check) {
        try {
            check.run();
        } catch (Problem problem) {
            add(span, problem.reason(), problem.hint());
        } catch (ScriptError error) {
            add(error.diagnostic());
        }
    }

    /** Holds an expression to a kind, if its value is there to be read. */
    void require(Expr expr, Kind kind, String subject) {
        Literals.valueOf(expr).ifPresent(value -> attempt(expr.span(), () -> kind.require(value, subject)));
    }

    void requireDistinct(List<Identifier> names) {
        Set<String> seen = new HashSet<>();
        names.stream()
                .filter(name -> !seen.add(name.text()))
                .forEach(name -> add(name.span(), "`" + name.text() + "` is given twice", ""));
    }

    List<Diagnostic> sorted() {
        return List.copyOf(byPlace.values());
    }
}
