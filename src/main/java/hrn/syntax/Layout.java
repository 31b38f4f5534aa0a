package hrn.syntax;

import static hrn.syntax.generated.HrnParser.*;

import hrn.base.Limits;
import java.util.ArrayList;
import java.util.List;

/**
 * Divides balanced tokens into statements and blocks. On the way it settles what the grammar leaves to context: which
 * line breaks end a statement, which words are keywords, and which braces are a block's.
 */
final class Layout {
    private final List<Lexeme> lexemes;
    private final Lexeme end;
    private int position;

    private Layout(List<Lexeme> lexemes, Source source) {
        this.lexemes = lexemes;
        this.end = Lexeme.implied(EOF, source, source.text().length());
    }

    static List<Phrase> of(List<Lexeme> balanced, Source source) {
        return new Layout(balanced, source).phrases(Keywords.TOP_LEVEL, 0, -1);
    }

    /** The statements up to the end of a block, or up to a line whose margin is no wider than the one given. */
    private List<Phrase> phrases(int block, int depth, int outerMargin) {
        List<Phrase> phrases = new ArrayList<>();
        while (true) {
            int next = afterLineBreaks();
            if (at(next).is(EOF, RBRACE) || (outerMargin >= 0 && at(next).margin() <= outerMargin)) {
                return phrases;
            }
            position = next;
            phrases.add(new Reader(block, depth).read());
        }
    }

    private Lexeme at(int index) {
        return index < lexemes.size() ? lexemes.get(index) : end;
    }

    private int afterLineBreaks() {
        int next = position;
        while (at(next).is(NEWLINE)) {
            next++;
        }
        return next;
    }

    /** Reads one statement. */
    private final class Reader {
        private final int block;
        private final int depth;
        private final List<Lexeme> taken = new ArrayList<>();
        private final List<Phrase.Block> blocks = new ArrayList<>();
        private int keyword;
        private int brackets;
        private boolean awaitsBlock;
        private boolean hasFor;
        private boolean hasThen;
        private boolean hasFunction;

        Reader(int block, int depth) {
            this.block = block;
            this.depth = depth;
        }

        Phrase read() {
            begin();
            while (!at(position).is(EOF) && !(brackets == 0 && at(position).is(RBRACE))) {
                if (!at(position).is(NEWLINE)) {
                    advance();
                } else if (brackets > 0 || goesOnAt(afterLineBreaks())) {
                    position = afterLineBreaks();
                } else if (!indentedBlock()) {
                    break;
                }
            }
            if (keyword == IF && !(hasThen && blocks.isEmpty())) {
                keyword = BLOCK_IF;
                taken.set(0, taken.get(0).as(BLOCK_IF));
            }
            return new Phrase(keyword, taken, blocks);
        }

        private void begin() {
            Lexeme first = at(position);
            Lexeme second = at(position + 1);
            int meaning = Keywords.meaning(first);
            boolean wins = Keywords.isAtHome(meaning, block)
                    ? second.startsValue() || second.is(NEWLINE, EOF, RBRACE)
                    : second.startsOnlyValue();
            keyword = Keywords.startsStatement(meaning) && wins ? meaning : first.type();
            boolean foreignHeader = first.isName("def", "elif", "elseif") && second.startsOnlyValue();
            awaitsBlock = first.is(IF, ELSE, FOR, WHILE) || Keywords.defines(keyword) || foreignHeader;
            take(keyword);
        }

        private void advance() {
            Lexeme next = at(position);
            int meaning = Keywords.meaning(next);
            if (next.is(LBRACE) && opensBlock()) {
                bracedBlock();
            } else if (brackets > 0) {
                hasFunction |= next.is(FUNCTION);
                take(next.type());
            } else if (startsAssignedTrain(position)) {
                keyword = TRAIN;
                take(TRAIN);
            } else if (next.is(IF) && followsBlockElse()) {
                take(BLOCK_IF);
            } else {
                int type = isAfterValue() && Keywords.isClause(meaning, keyword) ? meaning : next.type();
                awaitsBlock |= type == EVERY || (keyword != TRAIN && last().is(BLOCK_CLOSE));
                hasFor |= type == FOR;
                hasThen |= type == THEN;
                take(type);
            }
        }

        private void take(int type) {
            Lexeme next = at(position++);
            brackets += next.opens() ? 1 : next.closes() ? -1 : 0;
            taken.add(next.as(type));
        }

        private Lexeme last() {
            return taken.get(taken.size() - 1);
        }

        private boolean isAfterValue() {
            return last().endsValue() || last().isUnit() || last().is(BLOCK_CLOSE);
        }

        private boolean followsBlockElse() {
            return last().is(ELSE)
                    && (taken.size() == 1 || taken.get(taken.size() - 2).is(BLOCK_CLOSE));
        }

        private boolean opensBlock() {
            if (brackets > 0) {
                // R's `function(x) {` is a block even here. Any other is a record, perhaps short of a comma.
                return hasFunction && last().is(RPAREN);
            } else if (isAfterValue() || followsBlockElse()) {
                return true;
            }
            // A heading that stops short, as `while {` does, still has its block.
            boolean valueIsDue =
                    last().is(EQUAL, UNEQUAL) || (hasThen && !at(position + 1).is(NEWLINE));
            return awaitsBlock && !valueIsDue && (at(position + 1).is(NEWLINE) || taken.size() == 1);
        }

        /** Whether the line that starts at this token belongs to the statement so far. */
        private boolean goesOnAt(int index) {
            Lexeme next = at(index);
            if (next.is(EOF, RBRACE) || keyword == PERCENT) {
                return false;
            } else if (at(index + 1).is(ASSIGN)) {
                return last().is(COMMA);
            } else if (next.is(FOR)) {
                return keyword == TRAIN && !hasFor && !at(index + 2).is(IN);
            } else if (last().carriesOn()) {
                boolean endsHeading = (awaitsBlock && last().is(COLON)) || (followsBlockElse() && !next.is(LBRACE, IF));
                return !endsHeading && (startsAssignedTrain(index) || !plainlyStartsStatement(index));
            }
            int meaning = Keywords.meaning(next);
            return next.is(THEN)
                    || (next.is(ELSE) && (hasThen || last().is(BLOCK_CLOSE)))
                    || (next.is(LBRACE) && awaitsBlock && !(keyword == IF && hasThen && blocks.isEmpty()))
                    || (next.isName("elif", "elseif")
                            && last().is(BLOCK_CLOSE)
                            && at(index + 1).startsOnlyValue())
                    || (Keywords.isClause(meaning, keyword)
                            && meaning != NOTE
                            && !next.as(meaning).isUnit());
        }

        /** Such a line is not taken for the value that the line above left out. */
        private boolean plainlyStartsStatement(int index) {
            Lexeme second = at(index + 1);
            return at(index).is(WHILE, BREAK, RETURN, FUNCTION)
                    || (Keywords.startsStatement(Keywords.meaning(at(index)))
                            && second.is(NAME, NUMBER, QUOTE)
                            && !Keywords.isClause(Keywords.meaning(second), keyword));
        }

        private boolean startsAssignedTrain(int index) {
            return taken.size() == 2
                    && last().is(ASSIGN)
                    && at(index).isName("train")
                    && at(index + 1).startsOnlyValue();
        }

        private void bracedBlock() {
            Lexeme open = at(position++).as(BLOCK_OPEN);
            List<Phrase> body = phrases(innerBlock(), depth + 1, -1);
            position = afterLineBreaks();
            add(open, body, at(position++).as(BLOCK_CLOSE));
        }

        /**
         * A heading with no `{` is a mistake, but the lines indented under it are taken as its block, along with the
         * `end` or `}` after them, so that they draw no message of their own.
         */
        private boolean indentedBlock() {
            if (!awaitsBlock || (hasThen && !last().is(THEN)) || depth >= Limits.NESTING) {
                return false;
            }
            int margin = taken.get(0).margin();
            Lexeme open = Lexeme.implied(BLOCK_OPEN, end.span().source(), last().end());
            List<Phrase> body = phrases(innerBlock(), depth + 1, margin);
            if (body.isEmpty()) {
                return false;
            }
            int next = afterLineBreaks();
            boolean isSpareBrace = at(next).is(FOREIGN) && at(next).text().equals("}");
            if (isSpareBrace || (at(next).isName("end") && at(next + 1).is(NEWLINE, EOF))) {
                position = next + 1;
            }
            add(
                    open,
                    body,
                    Lexeme.implied(
                            BLOCK_CLOSE, end.span().source(), at(position - 1).end()));
            return true;
        }

        private int innerBlock() {
            return Keywords.defines(keyword) ? keyword : block;
        }

        private void add(Lexeme open, List<Phrase> body, Lexeme close) {
            taken.add(open);
            taken.add(close);
            blocks.add(new Phrase.Block(open, body, close));
            awaitsBlock = false;
        }
    }
}
