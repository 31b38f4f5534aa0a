package hrn.syntax;

/** The user's own words, as a message quotes them. */
final class Quotes {
    private static final int LONGEST = 60;

    private Quotes() {}

    /** Code in backquotes, or the stand-in if it is too long to read in a sentence. */
    static String codeOr(String code, String standIn) {
        return "`" + (code.length() > LONGEST || code.contains("\n") ? standIn : code) + "`";
    }

    static String of(Lexeme lexeme) {
        return codeOr(lexeme.text(), "...");
    }
}
