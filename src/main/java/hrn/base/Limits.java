package hrn.base;

/** The sizes past which hrn refuses at once. docs/language.md states them. */
public final class Limits {
    /** Brackets and blocks inside one another in a script. */
    public static final int NESTING = 100;

    /** Calls that have begun and not yet returned. */
    public static final int CALL_DEPTH = 1_000;

    /** Elements of a list or matrix, characters of a text, rows of a table, or steps of a trial. */
    public static final int ELEMENTS = 50_000_000;

    /** Operations in one time step of a network. */
    public static final int OPERATIONS = 100_000;

    /** A packed data file, once it is unpacked. */
    public static final int UNPACKED_BYTES = 500_000_000;

    /** Runs of one experiment. */
    public static final int RUNS = 10_000_000;

    /** Bytes of a file that is read, and of all that a pack unpacks to. */
    public static final long FILE_BYTES = 1L << 30;

    /** Files in a pack. */
    public static final int PACKED_FILES = 50_000;

    /** The stack that a thread needs to reach the limits above. */
    public static final long STACK_BYTES = 256L << 20;

    private Limits() {}

    public static Problem outOfMemory() {
        return new Problem(
                "there is not enough memory for this",
                "make it smaller, use fewer --threads, or allow more memory, as in HRN_JAVA_OPTIONS=-Xmx8g");
    }

    /** Gives the count back if something, such as "this list", may have that many elements. */
    public static int elements(double count, String what) {
        if (count > ELEMENTS) {
            throw new Problem(what + " would have " + Words.grouped(count) + " elements, and the limit is "
                    + Words.grouped(ELEMENTS));
        }
        return (int) count;
    }
}
