package hrn.interpreter.check;

import hrn.data.Value;
import hrn.interpreter.Assignments;
import hrn.interpreter.Builtin;
import hrn.interpreter.Callable;
import hrn.interpreter.Definition;
import hrn.interpreter.Unit;
import hrn.syntax.Expr;
import hrn.syntax.Identifier;
import hrn.syntax.Stmt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the top level of a file gives a meaning to. */
final class TopLevel {
    final Unit unit;
    final Map<String, Builtin> builtins;
    final Map<String, Value> known;
    final Map<String, Identifier> variables;
    final Map<String, List<Stmt.Definition>> definitions = new HashMap<>();
    final Map<String, Stmt> imports = new HashMap<>();
    final Map<String, Stmt.Use> importedBy = new HashMap<>();

    /** Whether a `use` failed, in which case any unknown name might have come from it. */
    final boolean incomplete;

    /** The variables that might hold something that can be called. */
    final Set<String> callable;

    TopLevel(Unit unit, Map<String, Builtin> builtins, Map<String, Value> known, Findings findings) {
        this.unit = unit;
        this.builtins = builtins;
        this.known = known;
        List<Stmt> statements = unit.script().statements();
        this.variables = Assignments.within(statements);
        for (Stmt statement : Assignments.statements(statements)) {
            if (statement instanceof Stmt.Definition definition && definition.sort() != Stmt.Sort.EXPERIMENT) {
                definitions
                        .computeIfAbsent(definition.name().text(), unused -> new ArrayList<>())
                        .add(definition);
            }
        }
        boolean failed = false;
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.Use use) {
                unit.usedBy(use).ifPresent(used -> bring(use, used, findings));
                failed |= unit.usedBy(use).isEmpty();
            }
            failed |= statement instanceof Stmt.Broken
                    && statement.span().text().matches("(?s)(use|import|from|library|source|require)\\b.*");
        }
        this.incomplete = failed || statements.stream().anyMatch(TopLevel::holdsUse);
        this.callable = callableIn(statements);
    }

    /** A `use` inside braces has a message of its own, and brings nothing. */
    private static boolean holdsUse(Stmt statement) {
        return statement.blocks().stream()
                .flatMap(List::stream)
                .anyMatch(inner -> inner instanceof Stmt.Use || holdsUse(inner));
    }

    private void bring(Stmt.Use use, Unit used, Findings findings) {
        used.exports().forEach((name, statement) -> {
            Stmt earlier = imports.putIfAbsent(name, statement);
            Stmt.Use first = importedBy.computeIfAbsent(name, unused -> use);
            if (earlier != null
                    && earlier != statement
                    && !definitions.containsKey(name)
                    && !variables.containsKey(name)) {
                findings.add(
                        use.module().span(),
                        "both `" + first.module().text() + "` and `"
                                + use.module().text() + "` define `" + name + "`",
                        "rename one of them, or define `" + name + "` in this script");
            }
        });
    }

    boolean has(String name) {
        return variables.containsKey(name) || imports.containsKey(name) || hasFromStart(name);
    }

    boolean hasFromStart(String name) {
        return definitions.containsKey(name) || known.containsKey(name) || builtins.containsKey(name);
    }

    /** The definition that has this name to itself, if one does. */
    Optional<Stmt.Definition> ownerOf(String name) {
        return Assignments.statements(unit.script().statements()).stream()
                .filter(Stmt.Definition.class::isInstance)
                .map(Stmt.Definition.class::cast)
                .filter(definition -> Assignments.within(definition.body()).containsKey(name))
                .findFirst();
    }

    /** The variables of a scope that might hold something that can be called. */
    Set<String> callableIn(List<Stmt> scope) {
        return Assignments.statements(scope).stream()
                .filter(statement -> !(statement instanceof Stmt.Declare
                        || statement instanceof Stmt.Definition
                        || (statement instanceof Stmt.Assign assign && isPlainValue(assign.value()))))
                .flatMap(statement -> Assignments.of(statement).stream())
                .map(Identifier::text)
                .collect(Collectors.toSet());
    }

    private boolean isPlainValue(Expr expr) {
        return expr instanceof Expr.Apply call
                ? call.callee() instanceof Expr.Name name
                        && isBuiltin(name.text())
                        && !name.text().equals("pick")
                : !(expr instanceof Expr.Name
                        || expr instanceof Expr.Index
                        || expr instanceof Expr.Member
                        || expr instanceof Expr.Conditional);
    }

    Set<String> names() {
        return Stream.of(variables, imports, definitions, known, builtins)
                .flatMap(map -> map.keySet().stream())
                .collect(Collectors.toSet());
    }

    /** The parameters of what a call to this name will reach, where that is certain. */
    Optional<List<Builtin.Parameter>> parametersOf(String name) {
        List<Stmt.Definition> own = definitions.get(name);
        if (own != null) {
            return own.size() == 1 && !known.containsKey(name)
                    ? Optional.of(Definition.parametersOf(own.get(0)))
                    : Optional.empty();
        } else if (imports.containsKey(name)) {
            return imports.get(name) instanceof Stmt.Definition definition
                    ? Optional.of(Definition.parametersOf(definition))
                    : Optional.empty();
        } else if (known.get(name) instanceof Callable callable) {
            return Optional.of(callable.parameters());
        }
        return Optional.ofNullable(incomplete ? null : builtins.get(name)).map(Builtin::parameters);
    }

    boolean isBuiltin(String name) {
        return builtins.containsKey(name)
                && !definitions.containsKey(name)
                && !imports.containsKey(name)
                && !(known.get(name) instanceof Callable);
    }
}
