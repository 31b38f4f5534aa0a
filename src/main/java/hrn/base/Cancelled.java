package hrn.base;

/** Unwinds work that was asked to stop. Asking is done by interrupting the thread. */
public final class Cancelled extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Cancelled() {
        super("interrupted", null, false, false);
    }

    /** Every loop that can run for long calls this at a point where its data are whole. */
    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new Cancelled();
        }
    }
}
