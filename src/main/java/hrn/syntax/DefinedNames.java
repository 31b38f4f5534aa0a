package hrn.syntax;

import static hrn.syntax.generated.HrnParser.*;

import java.util.ArrayList;
import java.util.List;

/** Guesses the names that a statement which did not parse was meant to define. A name too many does no harm. */
final class DefinedNames {
    private DefinedNames() {}

    static List<Identifier> of(Phrase phrase) {
        List<Identifier> names = new ArrayList<>();
        collect(phrase, names);
        return List.copyOf(names);
    }

    private static void collect(Phrase phrase, List<Identifier> names) {
        int keyword = phrase.keyword();
        boolean isDefinition = Keywords.defines(keyword)
                || (keyword == NAME && phrase.at(1).is(NAME) && !phrase.blocks().isEmpty());
        if (isDefinition) {
            // MATLAB puts the result first: `function y = f(x)`.
            add(phrase.at(phrase.at(2).is(ASSIGN) ? 3 : 1), names);
            return;
        } else if (keyword == FOR || keyword == VARY || keyword == PARAMETER || Keywords.declaresLayer(keyword)) {
            add(phrase.at(phrase.at(1).is(LPAREN) ? 2 : 1), names);
        } else if (phrase.first().is(NAME) || !Keywords.isKeyword(keyword)) {
            assigned(phrase, names);
        }
        if (phrase.lexemes().stream().noneMatch(lexeme -> lexeme.is(FUNCTION))) {
            phrase.blocks().forEach(block -> block.phrases().forEach(inner -> collect(inner, names)));
        }
    }

    /** The names before an `=` or `<-`, in each part of a line that has `;` in it, and the one after a last `->`. */
    private static void assigned(Phrase phrase, List<Identifier> names) {
        List<Lexeme> targets = new ArrayList<>();
        boolean onTheLeft = true;
        for (int place = 0; place < phrase.lexemes().size(); place = phrase.afterBrackets(place)) {
            Lexeme next = phrase.at(place);
            if (next.is(FOREIGN) && next.text().equals(";")) {
                targets.clear();
                onTheLeft = true;
            } else if (onTheLeft && (next.is(ASSIGN) || ForeignStatements.isLeftArrow(phrase, place))) {
                targets.forEach(target -> add(target, names));
                onTheLeft = false;
            } else if (onTheLeft && next.is(ARROW) && phrase.at(place + 2).is(EOF)) {
                add(phrase.last(), names);
            } else if (!phrase.at(place - 1).is(DOT)) {
                targets.add(next);
            }
        }
    }

    private static void add(Lexeme candidate, List<Identifier> names) {
        if (candidate.is(NAME)) {
            names.add(candidate.identifier());
        }
    }
}
