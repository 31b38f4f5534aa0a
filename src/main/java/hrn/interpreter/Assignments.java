package hrn.interpreter;

import hrn.syntax.Identifier;
import hrn.syntax.Stmt;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The names that statements give values to. */
public final class Assignments {
    private Assignments() {}

    /** Those of one statement itself, apart from its blocks. */
    public static List<Identifier> of(Stmt statement) {
        if (statement instanceof Stmt.Assign assign) {
            return List.of(assign.name());
        } else if (statement instanceof Stmt.For loop) {
            return List.of(loop.variable());
        } else if (statement instanceof Stmt.Parameter parameter) {
            return List.of(parameter.name());
        } else if (statement instanceof Stmt.Vary vary) {
            return List.of(vary.factor());
        } else if (statement instanceof Stmt.Declare declare) {
            return List.of(declare.name());
        } else if (statement instanceof Stmt.Definition definition && definition.sort() == Stmt.Sort.EXPERIMENT) {
            return List.of(definition.name());
        } else if (statement instanceof Stmt.Train train) {
            Stream<Identifier> counts = Stream.of("epoch", "trial")
                    .filter(name -> !train.every().isEmpty())
                    .map(name -> new Identifier(name, train.span()));
            return Stream.concat(counts, Stream.ofNullable(train.result())).toList();
        }
        return statement instanceof Stmt.Broken broken ? broken.defines() : List.of();
    }

    /** Where each name of a scope is first given a value. */
    public static Map<String, Identifier> within(List<Stmt> scope) {
        Map<String, Identifier> names = new LinkedHashMap<>();
        statements(scope).forEach(statement -> of(statement).forEach(name -> names.putIfAbsent(name.text(), name)));
        return names;
    }

    /** Every statement that shares a scope, in the order written. */
    public static List<Stmt> statements(List<Stmt> scope) {
        List<Stmt> found = new ArrayList<>();
        collect(scope, found);
        return found;
    }

    private static void collect(List<Stmt> block, List<Stmt> found) {
        for (Stmt statement : block) {
            found.add(statement);
            if (!(statement instanceof Stmt.Definition)) {
                statement.blocks().forEach(inner -> collect(inner, found));
            }
        }
    }
}
