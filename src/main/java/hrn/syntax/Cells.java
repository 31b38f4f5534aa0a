package hrn.syntax;

import static hrn.syntax.generated.HrnParser.*;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** Decides the usual spacing and indentation of each token of a script that has no mistakes. */
final class Cells {
    private final List<Cell> cells = new ArrayList<>();

    private Cells() {}

    /** In the order written. */
    static List<Cell> of(Outline outline) {
        var walk = new Cells();
        for (Phrase phrase : outline.phrases()) {
            walk.statement(phrase, Cell.NOWHERE, 0);
        }
        for (Lexeme lexeme : outline.scanned()) {
            if (lexeme.is(COMMENT)) {
                walk.cells.add(new Cell(lexeme, true, Cell.NOWHERE, 0, Cell.NOWHERE));
            }
        }
        walk.cells.sort(Comparator.comparingInt(cell -> cell.lexeme().start()));
        return walk.cells;
    }

    private void statement(Phrase phrase, int anchor, int indent) {
        int start = phrase.first().start();
        // An `every` on a line of its own takes its block in with it.
        int heading = start;
        Iterator<Phrase.Block> blocks = phrase.blocks().iterator();
        Deque<Integer> brackets = new ArrayDeque<>();
        for (int place = 0; place < phrase.lexemes().size(); place++) {
            Lexeme lexeme = phrase.at(place);
            boolean spaced = place == 0 || isSpaced(phrase, place);
            if (place == 0) {
                cells.add(new Cell(lexeme, spaced, anchor, indent, Cell.NOWHERE));
            } else if (lexeme.is(BLOCK_OPEN, BLOCK_CLOSE)
                    || (lexeme.is(ELSE) && phrase.at(place - 1).is(BLOCK_CLOSE))) {
                cells.add(new Cell(lexeme, spaced, heading, 0, Cell.NOWHERE));
            } else if (lexeme.closes()) {
                cells.add(new Cell(lexeme, spaced, brackets.pop(), 0, Cell.NOWHERE));
            } else if (brackets.isEmpty()) {
                // A statement's group is known by where it ends, since a bracket may stand where it starts.
                cells.add(
                        new Cell(lexeme, spaced, start, Cell.STEP, phrase.last().end()));
            } else {
                cells.add(new Cell(lexeme, spaced, brackets.element(), Cell.STEP, brackets.element()));
            }
            if (lexeme.is(EVERY)) {
                heading = lexeme.start();
            } else if (lexeme.is(BLOCK_OPEN)) {
                for (Phrase inner : blocks.next().phrases()) {
                    statement(inner, heading, Cell.STEP);
                }
            } else if (lexeme.opens()) {
                brackets.push(lexeme.start());
            }
        }
    }

    private static boolean isSpaced(Phrase phrase, int place) {
        Lexeme before = phrase.at(place - 1);
        Lexeme lexeme = phrase.at(place);
        boolean followsSign = before.is(MINUS) && !phrase.at(place - 2).endsValue();
        boolean appliesToValue = lexeme.is(LPAREN, LBRACKET) && before.endsValue();
        return !(followsSign
                || appliesToValue
                || before.is(LPAREN, LBRACKET, LBRACE, DOT, DOTS)
                || lexeme.is(RPAREN, RBRACKET, RBRACE, DOT, DOTS, COMMA, COLON));
    }
}
