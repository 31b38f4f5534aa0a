package hrn.syntax;

import hrn.base.Limits;
import hrn.base.Words;
import java.util.List;
import java.util.Optional;

/** The limits that keep every recursive pass over a script within its stack. */
final class Nesting {
    /** The levels of an expression, or of `else if` inside `else if`. */
    static final int DEEPEST_TREE = 2_000;

    private static final String TOO_DEEP = "brackets and blocks are nested more than " + Limits.NESTING + " deep here";

    private Nesting() {}

    /** The first bracket past the limit, among tokens that are inside this many already. */
    static Optional<Lexeme> firstTooDeep(List<Lexeme> lexemes, int around) {
        int depth = around;
        for (Lexeme lexeme : lexemes) {
            depth += lexeme.opens() ? 1 : lexeme.closes() ? -1 : 0;
            if (depth > Limits.NESTING) {
                return Optional.of(lexeme);
            }
            Optional<Lexeme> inText = firstTooDeep(lexeme.pieces(), depth);
            if (inText.isPresent()) {
                return inText;
            }
        }
        return Optional.empty();
    }

    static Diagnostic tooDeep(Span bracket) {
        return new Diagnostic(bracket, TOO_DEEP, "give the inner parts names, or move them into functions");
    }

    static boolean isTooDeep(Diagnostic mistake) {
        return mistake.reason().equals(TOO_DEEP);
    }

    static Mistake longExpression(Span span) {
        return new Mistake(
                span,
                "this expression chains more than " + Words.grouped(DEEPEST_TREE) + " operations",
                "split it over several statements, or put the values in a list and use a function such as `sum`");
    }

    static Mistake longChoice(Span span) {
        return new Mistake(
                span,
                "this `if` leads through more than " + Words.grouped(DEEPEST_TREE) + " branches",
                "put the cases in a list or a table, and look the answer up");
    }
}
