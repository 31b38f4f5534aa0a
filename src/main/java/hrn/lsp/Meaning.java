package hrn.lsp;

import hrn.syntax.Identifier;
import hrn.syntax.Span;
import hrn.syntax.Stmt;
import hrn.workspace.Help;
import hrn.workspace.HelpEntry;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.CompletionItemKind;

/**
 * One thing that a word can stand for. Completion lists these, and hover and go to definition choose one.
 *
 * @param detail a line that is shown beside the name
 * @param help in Markdown
 * @param origin where it is written, unless it is built in
 * @param statements those that give it a value
 */
record Meaning(
        String name,
        CompletionItemKind kind,
        String detail,
        String help,
        Optional<Span> origin,
        List<Stmt> statements) {
    static Meaning plain(String name, CompletionItemKind kind, String detail) {
        return new Meaning(name, kind, detail, detail, Optional.empty(), List.of());
    }

    static Meaning documented(String name, CompletionItemKind kind, HelpEntry entry) {
        String detail = entry.module().isEmpty() ? entry.signature() : "needs `use " + entry.module() + "`";
        return new Meaning(name, kind, detail, entry.markdown(), Optional.empty(), List.of());
    }

    /** Its help is the line on which it is written. */
    static Meaning written(Identifier name, CompletionItemKind kind, List<Stmt> statements) {
        String line = name.span().source().line(name.span().line()).strip();
        return new Meaning(name.text(), kind, line, "```hrn\n" + line + "\n```", Optional.of(name.span()), statements);
    }

    /** The first statement is the one that introduces the name. */
    static Meaning defined(Identifier name, List<Stmt> statements) {
        Stmt first = statements.get(0);
        CompletionItemKind kind =
                first instanceof Stmt.Definition definition && definition.sort() != Stmt.Sort.EXPERIMENT
                        ? CompletionItemKind.Function
                        : first instanceof Stmt.Declare ? CompletionItemKind.Field : CompletionItemKind.Variable;
        return Help.ofStatement(first, "")
                .map(entry -> new Meaning(
                        name.text(), kind, entry.signature(), entry.markdown(), Optional.of(name.span()), statements))
                .orElseGet(() -> written(name, kind, statements));
    }

    Optional<Stmt.Definition> definition() {
        return statements.stream()
                .filter(Stmt.Definition.class::isInstance)
                .map(Stmt.Definition.class::cast)
                .findFirst();
    }
}
