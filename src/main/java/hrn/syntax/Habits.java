package hrn.syntax;

/** Habits from other languages. */
final class Habits {
    private Habits() {}

    static Diagnostic bareDecimalPoint(Span point) {
        return new Diagnostic(
                point,
                "a decimal point needs a digit after it",
                "write `1.0` or just `1`; a range has two dots, as in `1..n`");
    }
}
