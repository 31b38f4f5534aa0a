package hrn.lsp;

import hrn.interpreter.Assignments;
import hrn.interpreter.Unit;
import hrn.interpreter.check.Parts;
import hrn.syntax.Expr;
import hrn.syntax.Stmt;
import hrn.workspace.Help;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItemKind;

/** The names that have a meaning at a place in a script, nearest first. */
final class Visible {
    private final List<Meaning> meanings = new ArrayList<>();
    private final Optional<Stmt.Definition> enclosing;

    Visible(Unit unit, int offset) {
        List<Stmt> top = unit.script().statements();
        this.enclosing = top.stream()
                .filter(Stmt.Definition.class::isInstance)
                .map(Stmt.Definition.class::cast)
                .filter(definition -> definition.name().span().end() < offset)
                .reduce((earlier, later) -> later)
                .filter(definition -> offset < definition.span().end()
                        || !definition.span().text().endsWith("}"));
        Stream.concat(
                        Assignments.statements(top).stream(),
                        enclosing.stream().flatMap(definition -> Assignments.statements(definition.body()).stream()))
                .flatMap(Parts::expressions)
                .forEach(expr -> addListVariables(expr, offset));
        enclosing.ifPresent(definition -> {
            definition
                    .formals()
                    .forEach(formal ->
                            meanings.add(Meaning.written(formal.name(), CompletionItemKind.TypeParameter, List.of())));
            meanings.addAll(definedIn(definition.body()));
        });
        meanings.addAll(definedIn(top));
        for (Unit used : unit.uses().values()) {
            Set<String> exported = used.exports().keySet();
            definedIn(used.script().statements()).stream()
                    .filter(meaning -> exported.contains(meaning.name()))
                    .forEach(meanings::add);
        }
        Help.all().stream()
                .filter(entry -> !Help.keywords().contains(entry))
                .sorted(Comparator.comparing(entry -> !entry.module().isEmpty()))
                .forEach(entry -> meanings.add(Meaning.documented(entry.name(), CompletionItemKind.Function, entry)));
    }

    private void addListVariables(Expr expr, int offset) {
        if (expr.span().start() <= offset && offset <= expr.span().end()) {
            expr.children().forEach(child -> addListVariables(child, offset));
            if (expr instanceof Expr.Comprehension list) {
                var walk = new Stmt.For(list.span(), list.variable(), list.source(), List.of());
                meanings.add(Meaning.defined(list.variable(), List.of(walk)));
            }
        }
    }

    /** Variables come before definitions, and one of each may share a name. */
    private static List<Meaning> definedIn(List<Stmt> scope) {
        Map<String, List<Stmt>> assignments = new HashMap<>();
        List<Meaning> definitions = new ArrayList<>();
        for (Stmt statement : Assignments.statements(scope)) {
            Assignments.of(statement)
                    .forEach(name -> assignments
                            .computeIfAbsent(name.text(), unused -> new ArrayList<>())
                            .add(statement));
            if (statement instanceof Stmt.Definition definition && definition.sort() != Stmt.Sort.EXPERIMENT) {
                definitions.add(Meaning.defined(definition.name(), List.of(definition)));
            }
        }
        return Stream.concat(
                        Assignments.within(scope).values().stream()
                                .map(name ->
                                        Meaning.defined(name, Objects.requireNonNull(assignments.get(name.text())))),
                        definitions.stream())
                .toList();
    }

    List<Meaning> all() {
        return meanings;
    }

    boolean isInNetwork() {
        return enclosing
                .filter(definition -> definition.sort() == Stmt.Sort.NETWORK)
                .isPresent();
    }

    Optional<Meaning> value(String name) {
        return meanings.stream().filter(meaning -> meaning.name().equals(name)).findFirst();
    }

    /** A call skips names that cannot be called, and a variable that shares a function's name seldom can. */
    Optional<Meaning> callee(String name) {
        return meanings.stream()
                .filter(meaning -> meaning.name().equals(name) && meaning.kind() == CompletionItemKind.Function)
                .findFirst()
                .or(() -> value(name));
    }

    /** The definitions that a call may reach, as both networks after `vary model in [HRN, SRN]`. */
    Stream<Stmt.Definition> definitionsCalled(String name) {
        return callee(name).stream()
                .flatMap(meaning -> Stream.concat(
                        meaning.definition().stream(),
                        meaning.statements().stream()
                                .flatMap(statement -> sourceOf(statement).stream())
                                .flatMap(source ->
                                        source instanceof Expr.Name ? Stream.of(source) : source.children().stream())
                                .flatMap(choice -> choice instanceof Expr.Name other
                                        ? callee(other.text()).flatMap(Meaning::definition).stream()
                                        : Stream.empty())));
    }

    /** What a variable is set to, or takes its values from. */
    static Optional<Expr> sourceOf(Stmt statement) {
        boolean sets = statement instanceof Stmt.Assign
                || statement instanceof Stmt.Parameter
                || statement instanceof Stmt.For
                || statement instanceof Stmt.Vary;
        return sets ? Parts.expressions(statement).findFirst() : Optional.empty();
    }
}
