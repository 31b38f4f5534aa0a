package hrn.syntax;

import static hrn.syntax.generated.HrnParser.*;

import java.util.Optional;

/** Explains brackets that do not match. */
final class BracketMistakes {
    private BracketMistakes() {}

    static Optional<Diagnostic> explain(Misfit misfit) {
        Lexeme found = misfit.found();
        Lexeme opener = misfit.at(misfit.opener());
        boolean isStray = found.is(FOREIGN) && ")]}".contains(found.text());
        boolean cutsAcross = found.isImplied()
                && found.closes()
                && misfit.near(1).closes()
                && !misfit.near(1).isImplied();
        if ((isStray || cutsAcross) && opener.opens()) {
            Lexeme closer = isStray ? found : misfit.near(1);
            return closer.say(
                    "this " + Quotes.of(closer) + " does not match the " + Quotes.of(opener) + whereIs(opener, closer),
                    "close that " + Quotes.of(opener) + " with " + closerOf(opener) + " first");
        } else if (isStray) {
            return misfit.say(
                    "this " + Quotes.of(found) + " has nothing to close",
                    "remove it, or add the bracket that it should match");
        }
        // An indented line after a bracket that was left open is taken to be inside it, and is not to blame.
        boolean onLaterLine = found.span().line() > misfit.previous().span().line();
        if (opener.opens() && (found.isImplied() || (onLaterLine && isLeftOpen(misfit)))) {
            int line = misfit.previous().span().line();
            String where = line == opener.span().line() ? "" : ", probably at the end of line " + line;
            return opener.say("this " + Quotes.of(opener) + " is never closed", "add a " + closerOf(opener) + where);
        }
        return Optional.empty();
    }

    /** A block that lacks its `}`, unless a text that was left open has swallowed it. */
    static Optional<Diagnostic> unclosed(Phrase owner, Phrase.Block block) {
        if (block.open().isImplied() || !block.close().isImplied()) {
            return Optional.empty();
        }
        if (!block.phrases().isEmpty()) {
            Phrase last = block.phrases().get(block.phrases().size() - 1);
            if (last.lexemes().stream()
                    .anyMatch(
                            lexeme -> lexeme.is(QUOTE, FOREIGN) && lexeme.text().endsWith("}"))) {
                return Optional.empty();
            }
        }
        String what = Keywords.defines(owner.keyword()) && owner.at(1).is(NAME)
                ? "the " + owner.first().text() + " " + Quotes.of(owner.at(1))
                : "this block";
        return block.open()
                .say(
                        "the `{` of " + what + " is never closed",
                        "going by the indentation, its `}` belongs after line "
                                + block.close().span().line());
    }

    private static boolean isLeftOpen(Misfit misfit) {
        int opener = misfit.opener();
        return misfit.at(Lexeme.afterBrackets(misfit.lexemes(), opener) - 1).isImplied();
    }

    private static String whereIs(Lexeme opener, Lexeme closer) {
        int line = opener.span().line();
        return line == closer.span().line() ? " before it" : " on line " + line;
    }

    static String closerOf(Lexeme opener) {
        return Keywords.quoted(Brackets.closerOf(opener));
    }
}
