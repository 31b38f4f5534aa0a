package hrn.repl;

/** The room on a terminal, in characters. */
public record Size(int columns, int rows) {
    /** For help and pictures, where there is no terminal to measure. */
    public static final Size PAGE = new Size(100, 30);
}
