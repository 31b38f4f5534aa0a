package hrn.syntax;

import static hrn.syntax.generated.HrnParser.*;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * Balances the brackets, so that one left open spoils a single statement and not the rest of the script. A closing
 * bracket that is missing is implied, and one too many becomes FOREIGN. Counting tells that a bracket is missing and
 * indentation tells which, so indentation never matters to a script whose brackets match.
 */
final class Brackets {
    private static final int KINDS = 3;

    /** The margin is that of the line on which the bracket's statement or element began. */
    private record Open(Lexeme bracket, int margin, boolean isIndented) {}

    private final List<Lexeme> lexemes;
    private final boolean trustsMargins;
    private final List<Lexeme> balanced = new ArrayList<>();
    private final Deque<Open> open = new ArrayDeque<>();
    private final BitSet unmatched = new BitSet();

    // For each kind of bracket: how many are open, how many of those will never close, and how many too many will.
    private final int[] opened = new int[KINDS];
    private final int[] owed = new int[KINDS];
    private final int[] spare = new int[KINDS];

    private int margin;

    private Brackets(List<Lexeme> lexemes, boolean trustsMargins) {
        this.lexemes = lexemes;
        this.trustsMargins = trustsMargins;
    }

    /** Without trust in margins, a bracket stays open for as long as it can. */
    static List<Lexeme> balance(List<Lexeme> lexemes, boolean trustsMargins) {
        var brackets = new Brackets(lexemes, trustsMargins);
        brackets.count();
        return brackets.unmatched.isEmpty() && brackets.nestProperly() ? lexemes : brackets.repair();
    }

    static int closerOf(Lexeme opener) {
        return opener.is(LPAREN) ? RPAREN : opener.is(LBRACKET) ? RBRACKET : RBRACE;
    }

    private static int kind(Lexeme bracket) {
        return bracket.is(LPAREN, RPAREN) ? 0 : bracket.is(LBRACKET, RBRACKET) ? 1 : 2;
    }

    private void count() {
        List<Deque<Integer>> waiting = List.of(new ArrayDeque<>(), new ArrayDeque<>(), new ArrayDeque<>());
        for (int i = 0; i < lexemes.size(); i++) {
            Lexeme lexeme = lexemes.get(i);
            if (lexeme.opens()) {
                waiting.get(kind(lexeme)).push(i);
                unmatched.set(i);
            } else if (lexeme.closes() && waiting.get(kind(lexeme)).isEmpty()) {
                unmatched.set(i);
                spare[kind(lexeme)]++;
            } else if (lexeme.closes()) {
                unmatched.clear(waiting.get(kind(lexeme)).pop());
            }
        }
    }

    private boolean nestProperly() {
        Deque<Lexeme> waiting = new ArrayDeque<>();
        for (Lexeme lexeme : lexemes) {
            if (lexeme.opens()) {
                waiting.push(lexeme);
            } else if (lexeme.closes() && !lexeme.is(closerOf(waiting.pop()))) {
                return false;
            }
        }
        return true;
    }

    private List<Lexeme> repair() {
        for (int i = 0; i < lexemes.size(); i++) {
            Lexeme lexeme = lexemes.get(i);
            boolean startsLine =
                    !lexeme.is(NEWLINE) && (i == 0 || lexemes.get(i - 1).is(NEWLINE));
            if (startsLine && trustsMargins) {
                beginLine(lexeme);
            }
            if (lexeme.opens()) {
                open(i);
            } else if (lexeme.closes()) {
                close(lexeme, startsLine);
            } else {
                balanced.add(lexeme);
            }
        }
        while (!open.isEmpty()) {
            abandonInnermost();
        }
        return balanced;
    }

    private void beginLine(Lexeme first) {
        int width = first.margin();
        while (innermostIsOwed() && hasLeft(open.element(), first, width)) {
            abandonInnermost();
        }
        boolean wrapped =
                (!open.isEmpty() && !open.element().bracket().is(LBRACE)) || first.isName("every", "with", "until");
        margin = wrapped ? Math.min(margin, width) : width;
    }

    private static boolean hasLeft(Open innermost, Lexeme first, int width) {
        return width < innermost.margin()
                || (width == innermost.margin() && innermost.isIndented() && !first.is(closerOf(innermost.bracket())));
    }

    /** False for a block whose author did not indent it, where a line at its own margin tells nothing. */
    private boolean isIndented(int opener) {
        int next = opener + 1;
        while (next < lexemes.size() && lexemes.get(next).is(NEWLINE)) {
            next++;
        }
        return !lexemes.get(opener).is(LBRACE)
                || next == opener + 1
                || next == lexemes.size()
                || lexemes.get(next).margin() > margin;
    }

    private void open(int index) {
        Lexeme opener = lexemes.get(index);
        // A brace after a value starts a block, which no other bracket can hold.
        boolean startsBlock =
                opener.is(LBRACE) && index > 0 && lexemes.get(index - 1).endsValue();
        while (startsBlock && innermostIsOwed() && !open.element().bracket().is(LBRACE)) {
            abandonInnermost();
        }
        open.push(new Open(opener, margin, isIndented(index)));
        opened[kind(opener)]++;
        owed[kind(opener)] += unmatched.get(index) ? 1 : 0;
        balanced.add(opener);
    }

    private void close(Lexeme closer, boolean startsLine) {
        int kind = kind(closer);
        boolean fitsInnermost = !open.isEmpty() && kind(open.element().bracket()) == kind;
        boolean tooFarIn = fitsInnermost
                && trustsMargins
                && startsLine
                && closer.is(RBRACE)
                && closer.margin() > open.element().margin();
        if (opened[kind] == 0 || (spare[kind] > 0 && (tooFarIn || !fitsInnermost))) {
            spare[kind] = Math.max(0, spare[kind] - 1);
            balanced.add(closer.as(FOREIGN));
            return;
        }
        while (kind(open.element().bracket()) != kind) {
            abandonInnermost();
        }
        open.pop();
        opened[kind]--;
        balanced.add(closer);
    }

    private boolean innermostIsOwed() {
        return !open.isEmpty() && owed[kind(open.element().bracket())] > 0;
    }

    /** Implies the closing bracket just after the last token that was written. */
    private void abandonInnermost() {
        Lexeme opener = open.pop().bracket();
        opened[kind(opener)]--;
        owed[kind(opener)] = Math.max(0, owed[kind(opener)] - 1);
        Lexeme lineBreak = null;
        while (balanced.get(balanced.size() - 1).is(NEWLINE)) {
            lineBreak = balanced.remove(balanced.size() - 1);
        }
        int end = balanced.get(balanced.size() - 1).end();
        balanced.add(Lexeme.implied(closerOf(opener), opener.span().source(), end));
        if (lineBreak != null) {
            balanced.add(lineBreak);
        }
    }
}
