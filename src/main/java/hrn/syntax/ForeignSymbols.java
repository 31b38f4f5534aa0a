package hrn.syntax;

import static hrn.syntax.generated.HrnParser.*;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Recognises symbols that other languages have, or that come with text pasted from a paper. */
final class ForeignSymbols {
    private record Symbol(String written, String reason, String hint) {}

    private static final String RETYPE = "it was probably pasted from a document; retype it as ";
    private static final String STEPS = "write `f(x)`, or give each step a name on a line of its own";
    private static final String WRAPPING =
            "a statement goes on by itself after an operator or comma, and inside brackets";

    /** A symbol comes before any that it starts with. */
    private static final List<Symbol> SYMBOLS = List.of(
            respelled("&&", "and"),
            respelled("&", "and"),
            absent("|>", STEPS),
            absent("%>%", STEPS),
            respelled("||", "or"),
            respelled("|", "or"),
            respelled("~=", "!="),
            respelled("<>", "!="),
            respelled("===", "=="),
            respelled("!==", "!="),
            respelled("=>", ">="),
            respelled("=<", "<="),
            respelled(":=", "="),
            respelled("<-", "="),
            absent("<<-", "a function assigns only its own names, so give the new value back with `return`"),
            respelled("**", "^"),
            respelled("%%", "%"),
            respelled("%*%", "@"),
            respelled("%in%", "in"),
            absent("%/%", "write `floor(a / b)`"),
            elementwise(".*"),
            elementwise("./"),
            elementwise(".^"),
            absent("++", "write `n = n + 1`"),
            absent("::", "after `use networks`, write its names as they are"),
            absent("?", "write `if c then a else b` to choose between values"),
            absent("~", "write `not x` for the opposite of a condition; to group a table, write `by = \"column\"`"),
            absent("...", WRAPPING),
            absent("\\", WRAPPING),
            new Symbol(
                    "//",
                    "a comment starts with `#`, not `//`",
                    "write `# like this`; to divide and round down, write `floor(a / b)`"),
            new Symbol("/*", "a comment starts with `#`, not `/*`", "put a `#` at the start of each of its lines"),
            new Symbol(
                    "'",
                    "a prime cannot be part of a name or follow a value",
                    "write `dprime` for d', and `transpose(m)` to transpose"),
            pasted("−", "a typeset minus sign", "-"),
            pasted("–", "a dash", "-"),
            pasted("—", "a dash", "-"),
            pasted("‐", "a typeset hyphen", "-"),
            pasted("×", "a typeset times sign", "*"),
            pasted("·", "a raised dot", "*"),
            pasted("∗", "a typeset asterisk", "*"),
            pasted("÷", "a typeset division sign", "/"),
            pasted("≤", "a typeset sign", "<="),
            pasted("≥", "a typeset sign", ">="),
            pasted("≠", "a typeset sign", "!="),
            pasted("→", "a typeset arrow", "->"),
            pasted("…", "a typeset ellipsis", ".."),
            pasted("²", "a superscript", "^ 2"));

    private ForeignSymbols() {}

    static Optional<Diagnostic> explain(Misfit misfit) {
        Lexeme found = misfit.found();
        if (found.isImplied()) {
            return Optional.empty();
        }
        // The grammar may have taken the first part of a symbol, as it does one `*` of `**`.
        Lexeme previous = misfit.previous();
        Optional<Diagnostic> straddling = previous.touches(found) ? symbolAt(previous, found) : Optional.empty();
        return straddling.or(() -> symbolAt(found, found)).or(() -> dependingOnPlace(misfit));
    }

    private static Optional<Diagnostic> symbolAt(Lexeme first, Lexeme reaching) {
        Source source = first.span().source();
        for (Symbol symbol : SYMBOLS) {
            int end = first.start() + symbol.written().length();
            if (end > reaching.start() && source.text().startsWith(symbol.written(), first.start())) {
                return Optional.of(
                        new Diagnostic(new Span(source, first.start(), end), symbol.reason(), symbol.hint()));
            }
        }
        return Optional.empty();
    }

    private static Optional<Diagnostic> dependingOnPlace(Misfit misfit) {
        Lexeme found = misfit.found();
        if (found.is(PERCENT) && misfit.index() == 0) {
            return percentComment(found);
        } else if (found.is(NAME)
                && misfit.previous().is(NAME)
                && misfit.near(-2).is(PERCENT)) {
            return percentComment(misfit.near(-2));
        } else if (!found.is(FOREIGN) || ")]}".contains(found.text())) {
            return Optional.empty();
        }
        return switch (found.text()) {
            case "!" -> misfit.say("hrn writes `!` as `not`", "write `not x`; \"is not equal to\" is `!=`");
            case "$" ->
                misfit.say(
                        "hrn takes a column or field with `.`, not `$`",
                        "write "
                                + (misfit.previous().is(NAME) && misfit.near(1).is(NAME)
                                        ? Quotes.codeOr(
                                                misfit.previous().text() + "."
                                                        + misfit.near(1).text(),
                                                "t.column")
                                        : "`t.column`"));
            case ";" ->
                misfit.place() == Misfit.Place.LIST
                        ? misfit.say(
                                "the rows of a matrix are not separated by `;`",
                                "a matrix is a list of rows, as in `[[1, 2], [3, 4]]`")
                        : misfit.say(
                                "hrn does not use `;`",
                                misfit.near(1).is(EOF)
                                        ? "remove it: the end of the line ends the statement"
                                        : "put each statement on a line of its own");
            default ->
                misfit.say(
                        describe(found) + " has no meaning outside text",
                        "remove it, or put it in quotes if it is part of a text");
        };
    }

    private static Optional<Diagnostic> percentComment(Lexeme percent) {
        return percent.say(
                "a comment starts with `#`, not `%`", "write `# like this`; `%` gives the remainder of a division");
    }

    private static String describe(Lexeme foreign) {
        int character = foreign.text().codePointAt(0);
        return switch (Character.getType(character)) {
            case Character.CONTROL, Character.FORMAT, Character.SURROGATE, Character.NON_SPACING_MARK ->
                String.format(Locale.ROOT, "the invisible character U+%04X", character);
            default -> Quotes.of(foreign);
        };
    }

    private static Symbol respelled(String written, String ours) {
        return new Symbol(written, "hrn writes `" + written + "` as `" + ours + "`", "write `a " + ours + " b`");
    }

    private static Symbol absent(String written, String hint) {
        return new Symbol(written, "hrn has no `" + written + "`", hint);
    }

    private static Symbol elementwise(String written) {
        return absent(
                written, "`" + written.substring(1) + "` already works element by element; the matrix product is `@`");
    }

    private static Symbol pasted(String written, String what, String ours) {
        return new Symbol(
                written, "`" + written + "` is " + what + ", which hrn does not read", RETYPE + "`" + ours + "`");
    }
}
