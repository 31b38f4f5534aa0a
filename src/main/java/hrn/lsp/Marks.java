package hrn.lsp;

import hrn.builtins.Builtins;
import hrn.interpreter.Unit;
import hrn.interpreter.check.Checker;
import hrn.syntax.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.PublishDiagnosticsParams;

/** The checker's mistakes, as an editor underlines them. */
final class Marks {
    private Marks() {}

    /** A mistake in another file is marked on the `use` line that leads to it. */
    static PublishDiagnosticsParams of(Document document, Unit unit, Locations locations) {
        List<Diagnostic> marks = new ArrayList<>();
        for (var mistake : Checker.check(unit, Builtins.BY_NAME, Map.of(), false)) {
            String message = mistake.reason() + (mistake.hint().isEmpty() ? "" : "\nhint: " + mistake.hint());
            Span span = mistake.span();
            List<Span> route = mistake.callers();
            if (route.isEmpty()) {
                marks.add(mark(document, span, message));
            } else {
                String file = String.valueOf(Path.of(span.source().name()).getFileName());
                Diagnostic mark = mark(
                        document, route.get(route.size() - 1), "in " + file + ", line " + span.line() + ": " + message);
                mark.setRelatedInformation(
                        List.of(new DiagnosticRelatedInformation(locations.of(span, document), mistake.reason())));
                marks.add(mark);
            }
        }
        return new PublishDiagnosticsParams(document.uri(), marks, document.version());
    }

    private static Diagnostic mark(Document document, Span span, String message) {
        return new Diagnostic(document.range(span), message, DiagnosticSeverity.Error, "hrn");
    }
}
