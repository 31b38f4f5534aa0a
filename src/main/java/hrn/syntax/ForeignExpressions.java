package hrn.syntax;

import static hrn.syntax.generated.HrnParser.*;

import java.util.Optional;

/** Recognises expressions made of hrn's own tokens, but put together as another language would. */
final class ForeignExpressions {
    private ForeignExpressions() {}

    static Optional<Diagnostic> explain(Misfit misfit) {
        Lexeme found = misfit.found();
        Lexeme previous = misfit.previous();
        if (found.is(COLON)) {
            return colon(misfit);
        } else if (found.is(COMMA)) {
            return comma(misfit);
        } else if (found.is(ASSIGN) && previous.endsValue()) {
            return equalsSign(misfit);
        } else if ((found.is(FUNCTION) && misfit.near(1).is(LPAREN) && misfit.index() > 0)
                || previous.isName("lambda")) {
            return (found.is(FUNCTION) ? found : previous)
                    .say(
                            "a function needs a name and lines of its own",
                            "define it with `function f(x) { return ... }`, and write `f` here; `[f(x) for x in xs]` applies it to a list");
        } else if (previous.is(DOT) && misfit.near(-2).is(NUMBER)) {
            return Optional.of(bareDecimalPoint(previous.span()));
        } else if (found.is(PLUS) && misfit.index() > 0) {
            return misfit.say("a `+` needs a value on each side", "a positive number has no sign: write `1`, not `+1`");
        }
        return previous.endsValue() ? afterValue(misfit) : Optional.empty();
    }

    static Diagnostic bareDecimalPoint(Span point) {
        return new Diagnostic(
                point,
                "a decimal point needs a digit after it",
                "write `1.0` or just `1`; a range has two dots, as in `1..n`");
    }

    private static Optional<Diagnostic> afterValue(Misfit misfit) {
        Lexeme found = misfit.found();
        Lexeme previous = misfit.previous();
        if (found.is(IF) && misfit.phrase().hasAfter(ELSE, found)) {
            return misfit.say("the condition comes first when choosing between values", "write `if c then a else b`");
        } else if (found.is(NOT) && misfit.near(1).is(IN)) {
            return misfit.say("hrn has no `not in`", "write `not (x in xs)`");
        } else if (found.isName("is")) {
            return misfit.say("hrn has no `is`", "compare with `==` or `!=`, or with `same(a, b)` for whole values");
        } else if (found.is(FOR) && misfit.place() != Misfit.Place.STATEMENT) {
            return misfit.place() == Misfit.Place.LIST
                    ? misfit.say(
                            "a list is built from one expression and one `for`",
                            "put one list inside another, as in `[[x * y for y in ys] for x in xs]`")
                    : misfit.say("building a list with `for` needs square brackets", "write `sum([f(x) for x in xs])`");
        } else if (found.is(QUOTE) && previous.isName("f") && previous.touches(found)) {
            return previous.say("text needs no `f` before it", "any text can hold values, as in \"n = {n}\"");
        } else if (found.is(NAME) && previous.is(NUMBER) && previous.touches(found)) {
            return gluedToNumber(previous, found);
        } else if (found.is(NUMBER)
                && previous.touches(found)
                && found.text().startsWith(".")
                && !previous.is(NUMBER)) {
            return misfit.say(
                    "a dot takes a field by its name, not by number",
                    "write `xs[1]` for an element, or use `_` in a name, as in `list_1`");
        }
        return Optional.empty();
    }

    private static Optional<Diagnostic> gluedToNumber(Lexeme number, Lexeme name) {
        Span both = number.span().to(name.span());
        String hint = "to multiply, write " + Quotes.codeOr(number.text() + " * " + name.text(), "2 * x")
                + "; a name cannot start with a digit";
        if (name.isName("L") || name.text().startsWith("_")) {
            hint = "write a number with digits alone, as in `1000`";
        } else if (Keywords.isContextual(Keywords.meaning(name))) {
            hint = "put a space before " + Quotes.of(name);
        }
        return Optional.of(
                new Diagnostic(both, Quotes.codeOr(both.text(), "...") + " is neither a number nor a name", hint));
    }

    private static Optional<Diagnostic> colon(Misfit misfit) {
        Misfit.Place place = misfit.place();
        Lexeme previous = misfit.previous();
        Lexeme next = misfit.near(1);
        boolean followsLabel = previous.is(NAME, UNQUOTE) && !next.is(EOF);
        if (place == Misfit.Place.HOLE) {
            return misfit.say("a value in text takes no format", "round it instead, as in \"{round(x, 2)}\"");
        } else if (place == Misfit.Place.RECORD && followsLabel) {
            return misfit.say(
                    "a record gives its fields with `=`, not `:`",
                    previous.is(NAME)
                            ? "write `{" + previous.text() + " = ...}`"
                            : "write `{name = value}`, with no quotes around the name");
        } else if (place == Misfit.Place.INDEX) {
            return misfit.say(
                    "hrn does not take part of a list with `:`",
                    "write `slice(xs, from, to)`, which includes both ends; a range is `1..10`");
        } else if (place == Misfit.Place.STATEMENT
                && (previous.is(ELSE) || (misfit.required() == BLOCK_OPEN && !isRange(misfit)))) {
            return misfit.say(
                    "a block starts with `{`, not `:`", Forms.of(misfit.phrase().keyword()));
        } else if (place == Misfit.Place.ARGUMENTS
                && followsLabel
                && !next.is(NAME)
                && misfit.near(-2).is(LPAREN, COMMA)) {
            return misfit.say("an argument is named with `=`, not `:`", "write `name = value`; a range is `1..10`");
        } else if (previous.endsValue()
                && next.startsValue()
                && (previous.is(NUMBER) || misfit.index() > 2)
                && misfit.required() != ASSIGN) {
            boolean simple = previous.is(NUMBER, NAME)
                    && next.is(NUMBER, NAME)
                    && !misfit.near(2).is(LPAREN, DOT, LBRACKET);
            return misfit.say(
                    "hrn writes a range with `..`, not `:`",
                    "write " + Quotes.codeOr(simple ? previous.text() + ".." + next.text() : "1..n", "1..n"));
        }
        return Optional.empty();
    }

    /** In a heading, whether the colon is that of `1:10` and not the one that starts a block in Python. */
    private static boolean isRange(Misfit misfit) {
        return misfit.near(1).startsValue()
                && (misfit.found().touches(misfit.near(1)) || misfit.near(1).is(NUMBER));
    }

    private static Optional<Diagnostic> comma(Misfit misfit) {
        Misfit.Place place = misfit.place();
        Lexeme next = misfit.near(1);
        Lexeme opener = misfit.at(misfit.opener());
        Lexeme indexed = misfit.at(misfit.opener() - 1);
        if (place == Misfit.Place.INDEX && indexed.is(RBRACKET) && !indexed.touches(opener)) {
            return opener.say(
                    "a comma is missing before this `[`",
                    "put commas between the rows of a matrix, as in `[[1, 2], [3, 4]]`");
        } else if (place == Misfit.Place.INDEX
                && misfit.opener() == 1
                && indexed.isName("study", "present", "test")
                && !indexed.touches(opener)) {
            return indexed.say(
                    Quotes.of(indexed) + " belongs in a task",
                    "the steps of a trial go inside `task name(...) { ... }`");
        } else if (place == Misfit.Place.INDEX) {
            return misfit.say(
                    "square brackets take one index",
                    "write `m[1][2]` for row 1, column 2 of a matrix, and `t[1]` for a row of a table");
        } else if (misfit.previous().is(NUMBER)
                && next.is(NUMBER)
                && misfit.found().touches(next)
                && place == Misfit.Place.STATEMENT) {
            return misfit.say(
                    "a number cannot contain a comma", "write `1500` for fifteen hundred, and `0.5` for a half");
        } else if (place == Misfit.Place.PARENTHESES && misfit.previous().endsValue()) {
            return misfit.say("parentheses hold one value", "a list goes in square brackets, as in `[1, 2]`");
        }
        return Optional.empty();
    }

    private static Optional<Diagnostic> equalsSign(Misfit misfit) {
        Misfit.Place place = misfit.place();
        boolean takesNames = place == Misfit.Place.ARGUMENTS || place == Misfit.Place.RECORD;
        if (takesNames && misfit.previous().is(UNQUOTE)) {
            return misfit.say("the name before `=` takes no quotes", "write `name = value`, or `==` to compare");
        } else if (takesNames && misfit.near(-2).is(DOT)) {
            return misfit.say("the name before `=` cannot contain a dot", "write `name = value`, or `==` to compare");
        } else if (place == Misfit.Place.LIST && misfit.near(-2).is(LBRACKET, COMMA)) {
            return misfit.say(
                    "the elements of a list have no names", "for named values, write a record: `{a = 1, b = 2}`");
        } else if (place != Misfit.Place.STATEMENT || isInCondition(misfit)) {
            return misfit.say(
                    "`=` gives a name a value, and does not compare", "write `==` to ask whether two values are equal");
        }
        return Optional.empty();
    }

    private static boolean isInCondition(Misfit misfit) {
        for (int place = misfit.index() - 1; place >= 0; place--) {
            Lexeme word = misfit.at(place);
            if (word.is(COLON) || (word.isKeyword() && !word.isOperator() && !word.endsValue())) {
                return word.is(IF, BLOCK_IF, WHILE, UNTIL, RETURN)
                        || (word.is(COLON) && misfit.phrase().keyword() == CLAIM);
            }
        }
        return false;
    }
}
