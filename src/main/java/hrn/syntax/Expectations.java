package hrn.syntax;

import static hrn.syntax.generated.HrnParser.*;

import hrn.base.Spelling;
import java.util.List;
import java.util.Optional;

/** Says, in the user's terms, what should have stood where a statement stopped making sense. */
final class Expectations {
    private final Misfit misfit;
    private final Lexeme found;
    private final Lexeme previous;
    private final int keyword;

    private Expectations(Misfit misfit) {
        this.misfit = misfit;
        this.found = misfit.found();
        this.previous = misfit.previous();
        this.keyword = misfit.phrase().keyword();
    }

    static Diagnostic explain(Misfit misfit) {
        var expectations = new Expectations(misfit);
        return expectations.reservedWord().or(expectations::misplacedWord).orElseGet(expectations::expected);
    }

    private Optional<Diagnostic> reservedWord() {
        Lexeme word = found.is(ASSIGN) ? previous : found;
        boolean usedAsName =
                (found.is(ASSIGN) && (misfit.index() == 1 || misfit.near(-2).is(LPAREN, LBRACE, COMMA)))
                        || misfit.near(1).is(ASSIGN)
                        || (misfit.required() == NAME && !found.is(IN));
        return usedAsName && (Keywords.isReserved(word.type()) || word.is(BLOCK_IF))
                ? word.say(
                        Quotes.of(word) + " is a reserved word, so it cannot be a name",
                        "choose another name, such as `" + word.text() + "_value`")
                : Optional.empty();
    }

    private Optional<Diagnostic> misplacedWord() {
        Lexeme first = misfit.phrase().first();
        if (found.is(ELSE) && misfit.required() != THEN && (previous.endsValue() || !previous.carriesOn())) {
            return misfit.say(
                    "this `else` has no `if` to go with",
                    "it belongs straight after the `}` of an `if`, or after `if c then a`");
        } else if (misfit.index() == 0 && found.isOperator()) {
            return misfit.say(
                    "a statement cannot start with " + Quotes.of(found),
                    "to go on from the line above, end that line with the " + Quotes.of(found));
        } else if (previous.isName("train") && found.startsOnlyValue()) {
            return previous.say(
                    "`train` cannot be part of a larger expression",
                    "give it a line of its own, as in `bout = train net on lists for 100 epochs`");
        } else if (keyword == EXPERIMENT && found.is(LPAREN) && misfit.index() == 2) {
            return misfit.say(
                    "an experiment takes no parameters",
                    "write `experiment " + previous.text() + " { ... }`, with a `vary` line for each factor");
        } else if (keyword == BLOCK_IF && found.is(THEN)) {
            return misfit.say(
                    "an `if` with a block takes no `then`",
                    "write `if c { ... }`; `then` is for choosing a value, as in `x = if c then a else b`");
        } else if (first.is(NAME) && misfit.index() == 1 && found.startsOnlyValue()) {
            int meaning = Keywords.meaning(first);
            if (Keywords.isContextual(meaning)) {
                return first.say(
                        Quotes.of(first) + " continues a statement, but the one above has no such clause",
                        Forms.of(meaning));
            }
            return Spelling.nearest(first.text(), Keywords.statementWords())
                    .flatMap(word ->
                            first.say("no statement starts with " + Quotes.of(first), "did you mean `" + word + "`?"));
        }
        return Optional.empty();
    }

    private Diagnostic expected() {
        if (misfit.index() == 0) {
            return new Diagnostic(found.span(), "a statement cannot start with " + Quotes.of(found), "");
        }
        return switch (misfit.required()) {
            case THEN -> expected("`then` after the condition", Forms.of(IF));
            case ELSE ->
                expected(
                        "`else` and the value to use otherwise",
                        "an `if` that gives a value needs both; to act only sometimes, write `if c { ... }`");
            case EPOCHS ->
                expected(
                        "`epochs` or `trials` after the amount",
                        spelledOr(
                                List.of("epochs", "trials"),
                                "write it like `for 100 epochs`, `for 5000 trials` or `every 10 epochs`"));
            case BLOCK_OPEN -> expected("`{` to start the block", Forms.of(keyword == TRAIN ? EVERY : keyword));
            case COLON -> expected(keyword == CLAIM ? "`:` and a condition" : "`:` and a size", form());
            case IN ->
                expected(
                        "`in` and a list of values",
                        misfit.place() == Misfit.Place.LIST ? "write it like `[f(x) for x in xs]`" : form());
            case ASSIGN -> expected("`=` and a value", form());
            case NAME ->
                expected(
                        "a name after " + Quotes.of(previous),
                        previous.is(DOT) ? "a dot takes a field or column, as in `result.error`" : form());
            default ->
                previous.endsValue() || previous.isUnit() || previous.is(BLOCK_CLOSE, BREAK, WITHIN)
                        ? afterValue()
                        : valueDue();
        };
    }

    private Diagnostic valueDue() {
        Misfit.Place place = misfit.place();
        if (place == Misfit.Place.HOLE && previous.is(LBRACE)) {
            return new Diagnostic(
                    previous.span(),
                    "expected a value between the braces in this text",
                    "write \"n = {n}\" for a value, or `\\{` for the brace itself");
        } else if (isInFormals() && previous.is(LPAREN, COMMA)) {
            return expected("the name of a parameter", form());
        } else if (previous.is(ELSE) && misfit.near(-2).is(BLOCK_CLOSE)) {
            return expected("`{` or `if` after `else`", form());
        }
        String what = switch (previous.type()) {
            case IF, BLOCK_IF, WHILE, UNTIL, NOT, AND, OR -> "a condition";
            case COLON -> keyword == CLAIM ? "a condition" : "a size";
            case BY -> "a size";
            case IN -> "a list";
            case TRAIN -> "a network";
            case ON -> "the trials to train on";
            case FOR, EVERY -> "a number of epochs or trials";
            case WITH, TRAINING -> "an option";
            case USE -> "the name of a module or file";
            case CLAIM -> "the words of the claim";
            case SEED, SUBJECTS -> "a number";
            case EXPECT -> "a target";
            default -> "a value";
        };
        String hint = previous.is(IF, THEN) || (previous.is(ELSE) && keyword != BLOCK_IF)
                ? Forms.of(IF)
                : previous.isOperator() || place != Misfit.Place.STATEMENT ? "" : form();
        if (previous.is(COMMA) && found.is(EOF, COMMA)) {
            hint = "remove the comma, or add what should follow it";
        }
        return expected(what + " after " + Quotes.of(previous), hint);
    }

    private Diagnostic afterValue() {
        Misfit.Place place = misfit.place();
        if (place != Misfit.Place.STATEMENT) {
            String closer = BracketMistakes.closerOf(misfit.at(misfit.opener()));
            return switch (place) {
                case LIST ->
                    expected("`,` or " + closer, "put commas between the elements of a list, as in `[1, 2, 3]`");
                case ARGUMENTS ->
                    expected("`,` or " + closer, quoteInTextOr("put commas between arguments, as in `f(a, b)`"));
                case RECORD ->
                    expected("`,` or " + closer, "put commas between the fields of a record, as in `{a = 1, b = 2}`");
                default -> expected("an operator or " + closer, "");
            };
        }
        return expected("the statement to end", spelledOr(Keywords.clauseWords(keyword), surplusHint()));
    }

    private String surplusHint() {
        boolean startsOption = found.is(NAME) && misfit.near(1).is(ASSIGN);
        if (startsOption && misfit.index() == 1) {
            return "a name cannot contain a space; join its words with `_`";
        } else if (startsOption
                && (keyword == RECORD
                        || keyword == NOTE
                        || keyword == TRAINING
                        || misfit.lexemes().stream().anyMatch(lexeme -> lexeme.is(WITH, NOTE)))) {
            return "put a comma before " + Quotes.of(found);
        } else if ((startsOption || found.is(COMMA)) && keyword == TRAIN) {
            return "options come after `with`, and clauses need no commas: `for 100 epochs with rate = 0.05`";
        } else if (startsOption || previous.is(BLOCK_CLOSE) || found.is(FOR, WHILE, RETURN, BREAK, FUNCTION)) {
            return "put each statement on a line of its own";
        } else if (found.is(IF)) {
            return "to act only sometimes, write `if c { ... }`";
        } else if (found.is(COMMA) && !Keywords.declaresLayer(keyword)) {
            return keyword == USE
                    ? "give each module a `use` line of its own"
                    : "several values go in a list, as in `[1, 2, 3]`";
        } else if (found.is(ASSIGN) && !Keywords.isKeyword(keyword)) {
            return "an assignment has a single name on the left of a single `=`; to compare, write `==`";
        } else if (!form().isEmpty() || !found.startsOnlyValue()) {
            return form();
        }
        return quoteInTextOr("an operator such as `+` or `*` may be missing before it");
    }

    private String quoteInTextOr(String hint) {
        return previous.is(UNQUOTE) && previous.touches(found) ? "for a quote inside text, write `\\\"`" : hint;
    }

    private String spelledOr(List<String> words, String otherwise) {
        String hint = found.is(NAME) ? Spelling.hint(found.text(), words) : "";
        return hint.isEmpty() ? otherwise : hint;
    }

    private boolean isInFormals() {
        return Keywords.defines(keyword) && misfit.opener() == 2;
    }

    private String form() {
        return Forms.of(keyword);
    }

    private Diagnostic expected(String what, String hint) {
        String instead =
                found.isImplied() ? "the line ends" : "found " + (found.is(QUOTE) ? "a text" : Quotes.of(found));
        return new Diagnostic(found.span(), "expected " + what + ", but " + instead, hint);
    }
}
