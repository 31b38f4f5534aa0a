package hrn.syntax;

import static hrn.syntax.generated.HrnParser.*;

import java.util.Optional;

/** Recognises whole statements written as R, MATLAB or Python would have them. */
final class ForeignStatements {
    private ForeignStatements() {}

    /** R's arrows. They must be looked for before parsing, since `x <- 3` reads as `x < -3`. */
    static Optional<Diagnostic> arrow(Phrase phrase) {
        int target = endOfTarget(phrase);
        if (phrase.first().is(NAME) && isLeftArrow(phrase, target)) {
            if (target > 1) {
                return partAssigned(phrase, target);
            } else if (phrase.at(3).is(FUNCTION)) {
                return namelessFunction(phrase, 3);
            }
            String name = phrase.first().text();
            return Optional.of(new Diagnostic(
                    phrase.at(1).span().to(phrase.at(2).span()),
                    "hrn assigns with `=`, not `<-`",
                    "write " + Quotes.codeOr(name + " = " + phrase.textFrom(3), name + " = ...")));
        }
        int arrow = phrase.lexemes().size() - 2;
        // A connection's ends are layers, which a number, a text or a list is not.
        boolean storesValue = phrase.at(arrow).is(ARROW)
                && phrase.last().is(NAME)
                && phrase.at(arrow - 1).is(NUMBER, QUOTE, RPAREN, RBRACKET, TRUE, FALSE)
                && !Keywords.isKeyword(phrase.keyword())
                && !phrase.at(1).is(ASSIGN);
        if (!storesValue) {
            return Optional.empty();
        }
        String name = phrase.last().text();
        String value = phrase.first().span().to(phrase.at(arrow - 1).span()).text();
        return phrase.at(arrow)
                .say(
                        "`->` names a connection between layers, and does not assign",
                        "write " + Quotes.codeOr(name + " = " + value, name + " = ..."));
    }

    static boolean isLeftArrow(Phrase phrase, int index) {
        return phrase.at(index).is(LESS)
                && phrase.at(index + 1).is(MINUS)
                && phrase.at(index).touches(phrase.at(index + 1));
    }

    static Optional<Diagnostic> explain(Misfit misfit) {
        Phrase phrase = misfit.phrase();
        Lexeme first = phrase.first();
        int target = endOfTarget(phrase);
        if (first.is(NAME) && target > 1 && phrase.at(target).is(ASSIGN)) {
            return partAssigned(phrase, target);
        } else if (phrase.at(target + 1).is(ASSIGN) && phrase.at(target).is(PLUS, MINUS, STAR, SLASH, CARET)) {
            return shortAssignment(phrase, target);
        } else if (first.is(NAME) && phrase.at(1).is(ASSIGN) && phrase.at(2).is(FUNCTION)) {
            return namelessFunction(phrase, 2);
        } else if (first.is(NAME)
                && phrase.at(1).is(COMMA)
                && phrase.at(2).is(NAME)
                && phrase.at(3).is(COMMA, ASSIGN)) {
            return misfit.say(
                    "an assignment has one name on its left",
                    "give each name a line of its own; a function can return several values as a record, `{a = 1, b = 2}`");
        } else if (first.is(NAME) && misfit.index() == 1) {
            return startingWord(phrase);
        } else if (first.is(FOR)) {
            return loop(misfit);
        } else if (first.is(FUNCTION)
                && misfit.index() <= 2
                && misfit.found().is(ASSIGN, LBRACKET)
                && !phrase.at(1).is(ASSIGN)) {
            return misfit.say(
                    "a function does not name its result in its heading",
                    "write `function f(x) { ... }`, and give the result with `return`");
        } else if (first.is(TRAIN) && phrase.at(1).is(LPAREN) && misfit.found().is(COMMA)) {
            return first.say("`train` is a statement, not a function", Forms.of(TRAIN));
        } else if (Keywords.isKeyword(phrase.keyword()) && misfit.found().isName("elif", "elseif", "elsif")) {
            return elseIf(misfit.found());
        }
        return Optional.empty();
    }

    /** MATLAB's `end`, which would parse as a name. */
    static Optional<Diagnostic> loneWord(Phrase phrase) {
        return phrase.lexemes().size() == 1
                        && phrase.first().isName("end", "endif", "endfor", "endwhile", "endfunction")
                ? phrase.first()
                        .say(
                                "a block ends with `}`, not " + Quotes.of(phrase.first()),
                                "put its lines between braces, as in `for i in 1..10 { ... }`")
                : Optional.empty();
    }

    /** The place after a leading `x`, `x[i]`, `t.a` or `t$a`. */
    private static int endOfTarget(Phrase phrase) {
        int place = 1;
        while (true) {
            Lexeme next = phrase.at(place);
            if ((next.is(DOT) || next.text().equals("$"))
                    && phrase.at(place + 1).is(NAME)) {
                place += 2;
            } else if (next.is(LBRACKET, LPAREN)) {
                place = phrase.afterBrackets(place);
            } else {
                return place;
            }
        }
    }

    private static Optional<Diagnostic> partAssigned(Phrase phrase, int end) {
        Span target = phrase.first().span().to(phrase.at(end - 1).span());
        String name = phrase.first().text();
        if (phrase.at(1).is(LBRACKET)) {
            return Optional.of(new Diagnostic(
                    target,
                    "a list cannot be changed one element at a time",
                    "make a new list: `" + name + " = join(" + name + ", value)` adds an element, and `[f(x) for x in "
                            + name + "]` changes each"));
        } else if (phrase.at(1).is(LPAREN)) {
            return Optional.of(new Diagnostic(
                    target,
                    "only a name can stand on the left of an assignment",
                    "to define a function, write `function " + name
                            + "(x) { return ... }`; to add to a list, `xs = join(xs, value)`"));
        }
        String rebuild =
                "to change a record, make a new one, as in `{" + phrase.at(2).text() + " = ...}`";
        return Optional.of(
                phrase.at(1).is(DOT)
                        ? new Diagnostic(
                                target,
                                "a name cannot contain a dot, and a field or column cannot be changed",
                                "for a name, write "
                                        + Quotes.codeOr(target.text().replace('.', '_'), "my_name") + "; " + rebuild)
                        : new Diagnostic(target, "a field or column cannot be changed", rebuild));
    }

    private static Optional<Diagnostic> shortAssignment(Phrase phrase, int place) {
        Lexeme operator = phrase.at(place);
        String name = phrase.first().text();
        String value = phrase.textFrom(place + 2);
        String start = name + " = " + name + " " + operator.text() + " ";
        boolean single = phrase.lexemes().size() <= place + 3;
        return Optional.of(new Diagnostic(
                operator.span().to(phrase.at(place + 1).span()),
                "hrn has no `" + operator.text() + "=`",
                "write " + Quotes.codeOr(start + (single ? value : "(" + value + ")"), start + "...")));
    }

    private static Optional<Diagnostic> namelessFunction(Phrase phrase, int place) {
        String formals = phrase.at(place + 1).is(LPAREN)
                ? phrase.at(place + 1)
                        .span()
                        .to(phrase.at(phrase.afterBrackets(place + 1) - 1).span())
                        .text()
                : "(x)";
        return phrase.at(place)
                .say(
                        "a function's name comes after the word `function`",
                        "write "
                                + Quotes.codeOr(
                                        "function " + phrase.first().text() + formals + " { ... }",
                                        "function f(x) { ... }"));
    }

    /** A name followed by something that cannot follow one. */
    private static Optional<Diagnostic> startingWord(Phrase phrase) {
        Lexeme word = phrase.first();
        if (!phrase.at(1).startsOnlyValue()
                && !(phrase.at(1).is(BLOCK_OPEN, COLON) && word.isName("repeat", "try", "do"))) {
            return Optional.empty();
        }
        String rest = phrase.textFrom(1);
        return switch (word.text()) {
            case "def", "func", "fun", "fn" ->
                word.say("hrn defines a function with `function`, not " + Quotes.of(word), Forms.of(FUNCTION));
            case "import", "from", "library", "require", "source", "include" ->
                word.say("hrn loads a module with `use`, not " + Quotes.of(word), Forms.of(USE));
            case "elif", "elseif", "elsif" -> elseIf(word);
            case "let", "var", "const", "global", "local" ->
                word.say(
                        "a name needs no " + Quotes.of(word) + " before it",
                        "assigning to it is enough, as in `x = 3`");
            case "repeat", "do" ->
                word.say(
                        "hrn has no " + Quotes.of(word) + " loop",
                        "write `for i in 1..10 { ... }`, or `while true { ... }` with a `break` inside");
            case "try" ->
                word.say("hrn has no `try`: an error always stops the run", "test for the case beforehand with `if`");
            case "print", "disp", "plot" ->
                word.say(
                        "a call needs parentheses around its arguments",
                        "write "
                                + Quotes.codeOr((word.isName("plot") ? "plot(" : "print(") + rest + ")", "print(...)"));
            default -> Optional.empty();
        };
    }

    private static Optional<Diagnostic> elseIf(Lexeme word) {
        return word.say("hrn writes " + Quotes.of(word) + " as `else if`", "write `if a { ... } else if b { ... }`");
    }

    private static Optional<Diagnostic> loop(Misfit misfit) {
        Phrase phrase = misfit.phrase();
        if (misfit.index() == 1 && misfit.found().is(LPAREN)) {
            String heading = phrase.at(3).is(IN)
                    ? phrase.at(2)
                            .span()
                            .to(phrase.at(phrase.afterBrackets(1) - 2).span())
                            .text()
                    : "i in 1..10";
            return misfit.say(
                    "a `for` has no parentheses around its heading",
                    "write " + Quotes.codeOr("for " + heading.replace(":", "..") + " { ... }", "for x in xs { ... }"));
        } else if (misfit.index() == 2 && misfit.found().is(ASSIGN)) {
            return misfit.say(
                    "a `for` takes its values with `in`, not `=`",
                    "write `for " + phrase.at(1).text() + " in 1..10 { ... }`");
        } else if (misfit.index() == 2 && misfit.found().is(COMMA)) {
            return misfit.say(
                    "a `for` has one variable",
                    "to walk two lists together, write `for i in 1..count(xs)` and use `xs[i]` and `ys[i]`");
        }
        return Optional.empty();
    }
}
