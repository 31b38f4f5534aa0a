package hrn.lsp;

import hrn.interpreter.Assignments;
import hrn.interpreter.Evaluation;
import hrn.interpreter.TrainStatement;
import hrn.interpreter.check.Parts;
import hrn.syntax.Expr;
import hrn.syntax.Identifier;
import hrn.syntax.Stmt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItemKind;

/** Works out what can follow a name and a dot, from the lines that set the name. Nothing is run. */
final class Members {
    private final Visible visible;
    private final Set<String> followed = new HashSet<>();

    private Members(Visible visible) {
        this.visible = visible;
    }

    static List<Meaning> of(String owner, Visible visible) {
        return new Members(visible).ofName(owner);
    }

    private List<Meaning> ofName(String name) {
        List<Meaning> members = new ArrayList<>();
        if (followed.add(name)) {
            for (Stmt statement : visible.value(name).map(Meaning::statements).orElse(List.of())) {
                if (statement instanceof Stmt.Train train
                        && train.result() != null
                        && train.result().text().equals(name)) {
                    members.addAll(fixed(TrainStatement.BOUT, "a result of `train`"));
                } else if (statement instanceof Stmt.Definition definition
                        && definition.sort() == Stmt.Sort.EXPERIMENT) {
                    members.addAll(ofResult(definition));
                    members.addAll(fixed(List.of("subject"), "the subject's name"));
                }
                Visible.sourceOf(statement).map(this::ofValue).ifPresent(members::addAll);
            }
        }
        return members;
    }

    private List<Meaning> ofValue(Expr expr) {
        if (expr instanceof Expr.Name name) {
            return ofName(name.text());
        } else if (expr instanceof Expr.Index index) {
            return ofValue(index.target());
        } else if (expr instanceof Expr.RecordLiteral record) {
            return fields(Parts.labels(record.fields()).stream());
        } else if (expr instanceof Expr.Apply call && call.callee() instanceof Expr.Name callee) {
            return switch (callee.text()) {
                case "evaluate", "step" -> fixed(Evaluation.COLUMNS, "a column of `" + callee.text() + "`");
                case "copy", "where" ->
                    call.arguments().isEmpty()
                            ? List.of()
                            : ofValue(call.arguments().get(0).value());
                default ->
                    visible.definitionsCalled(callee.text())
                            .flatMap(definition -> ofResult(definition).stream())
                            .toList();
            };
        }
        return List.of();
    }

    /** A network's layers, or the columns of an experiment or schedule. */
    private static List<Meaning> ofResult(Stmt.Definition definition) {
        return fields(Assignments.statements(definition.body()).stream()
                .flatMap(statement -> statement instanceof Stmt.RecordRow record
                        ? Parts.labels(record.entries()).stream()
                        : statement instanceof Stmt.Declare || statement instanceof Stmt.Vary
                                ? Assignments.of(statement).stream()
                                : Stream.empty()));
    }

    private static List<Meaning> fields(Stream<Identifier> names) {
        return names.map(name -> Meaning.written(name, CompletionItemKind.Field, List.of()))
                .toList();
    }

    private static List<Meaning> fixed(List<String> names, String detail) {
        return names.stream()
                .map(name -> Meaning.plain(name, CompletionItemKind.Field, detail))
                .toList();
    }
}
