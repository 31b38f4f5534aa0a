package hrn.base;

/**
 * A mistake in what the user asked for, in the user's words. It has no position: the interpreter adds that of the
 * expression it was working on.
 */
public class Problem extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;
    private final String hint;

    public Problem(String reason) {
        this(reason, "");
    }

    /** The hint suggests a way out, and is empty when there is none to suggest. */
    public Problem(String reason, String hint) {
        super(reason, null, false, false);
        this.reason = reason;
        this.hint = hint;
    }

    public String reason() {
        return reason;
    }

    public String hint() {
        return hint;
    }
}
