package hrn.interpreter.check;

import hrn.data.Value;
import hrn.interpreter.Builtin;
import hrn.interpreter.Unit;
import hrn.syntax.Diagnostic;
import hrn.syntax.Source;
import hrn.syntax.Span;
import hrn.syntax.Stmt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds every mistake that can be found without running, in a script and in all that it uses. */
public final class Checker {
    private Checker() {}

    /**
     * The mistakes of each file in turn, in the order they stand.
     *
     * @param known the names that already have values, as in the REPL
     * @param interactive whether any expression may stand alone at the top level
     */
    public static List<Diagnostic> check(
            Unit script, Map<String, Builtin> builtins, Map<String, Value> known, boolean interactive) {
        List<Diagnostic> all = new ArrayList<>();
        for (Unit unit : script.withImports()) {
            boolean isScript = unit.script().source() == script.script().source();
            var findings = new Findings();
            unit.mistakes().forEach(findings::add);
            var top = new TopLevel(unit, builtins, isScript ? known : Map.of(), findings);
            new Placement(findings, interactive && isScript)
                    .checkTopLevel(unit.script().statements());
            new Names(top, findings).checkScope(unit.script().statements());
            List<Span> route = route(script, unit, new HashSet<>());
            findings.sorted()
                    .forEach(found -> all.add(new Diagnostic(found.span(), found.reason(), found.hint(), route, "")));
        }
        return all;
    }

    /** The `use` lines that lead from one unit to another, innermost first. */
    private static List<Span> route(Unit from, Unit to, Set<Source> seen) {
        for (Stmt statement : from.script().statements()) {
            Unit used = statement instanceof Stmt.Use use ? from.usedBy(use).orElse(null) : null;
            if (used != null && seen.add(used.script().source())) {
                List<Span> inner = route(used, to, seen);
                if (used.script().source() == to.script().source() || !inner.isEmpty()) {
                    return Stream.concat(inner.stream(), Stream.of(statement.span()))
                            .toList();
                }
            }
        }
        return List.of();
    }
}
