package hrn.syntax;

import static hrn.syntax.generated.HrnParser.*;

import java.util.List;
import java.util.Optional;

/**
 * The first token of a statement that the grammar cannot take, and what stands around it.
 *
 * @param lexemes the statement's tokens as the grammar saw them
 * @param required a type of token that had to come here, or ANYTHING if there was a choice
 */
record Misfit(Phrase phrase, List<Lexeme> lexemes, int index, int required) {
    static final int ANYTHING = 0;

    /** What the innermost bracket around the token is for. */
    enum Place {
        STATEMENT,
        ARGUMENTS,
        PARENTHESES,
        INDEX,
        LIST,
        RECORD,
        HOLE
    }

    /** Habits are looked for first, since they say most. */
    Diagnostic explain() {
        return ForeignStatements.explain(this)
                .or(() -> ForeignSymbols.explain(this))
                .or(() -> BracketMistakes.explain(this))
                .or(() -> ForeignExpressions.explain(this))
                .orElseGet(() -> Expectations.explain(this));
    }

    Lexeme found() {
        return near(0);
    }

    Lexeme previous() {
        return near(-1);
    }

    /** The token this many places on, or the end of the statement if there is none. */
    Lexeme near(int offset) {
        return at(index + offset);
    }

    Lexeme at(int place) {
        return place >= 0 && place < lexemes.size() ? lexemes.get(place) : phrase.end();
    }

    /** Whether nothing that was written is left. */
    boolean ranOut() {
        return found().isImplied() && found().start() == phrase.last().end();
    }

    /** The place of the innermost bracket that is open here, or -1. */
    int opener() {
        int closed = 0;
        for (int place = index - 1; place >= 0; place--) {
            closed += at(place).closes() ? 1 : at(place).opens() ? -1 : 0;
            if (closed < 0) {
                return place;
            }
        }
        return -1;
    }

    Place place() {
        int opener = opener();
        Lexeme before = at(opener - 1);
        return switch (at(opener).type()) {
            case LPAREN -> before.endsValue() ? Place.ARGUMENTS : Place.PARENTHESES;
            case LBRACKET -> before.endsValue() ? Place.INDEX : Place.LIST;
            case LBRACE -> before.is(QUOTE, CHARACTERS, RBRACE) ? Place.HOLE : Place.RECORD;
            default -> Place.STATEMENT;
        };
    }

    /** A message that points at the token. */
    Optional<Diagnostic> say(String reason, String hint) {
        return found().say(reason, hint);
    }
}
