package hrn.syntax;

/** Abandons the statement being read. */
final class Mistake extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;
    private final boolean stopsShort;

    Mistake(Diagnostic diagnostic, boolean stopsShort) {
        super(diagnostic.reason(), null, false, false);
        this.diagnostic = diagnostic;
        this.stopsShort = stopsShort;
    }

    Mistake(Diagnostic diagnostic) {
        this(diagnostic, false);
    }

    Mistake(Span span, String reason, String hint) {
        this(new Diagnostic(span, reason, hint));
    }

    Diagnostic diagnostic() {
        return diagnostic;
    }

    /** Whether the statement is right as far as it goes, so that more text could mend it. */
    boolean stopsShort() {
        return stopsShort;
    }
}
