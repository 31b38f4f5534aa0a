package hrn.report;

/** Something that can be drawn. Nothing is drawn, and no drawing library is loaded, until a method is called. */
public interface Picture {
    /** The same text on every call and every machine. {@link Format} turns it into a file. */
    String svg();

    /** A rough form in plain characters within this size, or empty text if there is none that fits. */
    String sketch(int columns, int rows);
}
