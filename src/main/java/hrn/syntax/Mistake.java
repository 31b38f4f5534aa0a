package hrn.syntax;

/** Abandons the statement being read. */
final class Mistake extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    Mistake(Diagnostic diagnostic) {
        super(diagnostic.reason(), null, false, false);
        this.diagnostic = diagnostic;
    }

    Mistake(Span span, String reason, String hint) {
        this(new Diagnostic(span, reason, hint));
    }

    Diagnostic diagnostic() {
        return diagnostic;
    }
}
