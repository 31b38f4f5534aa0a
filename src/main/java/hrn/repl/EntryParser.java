package hrn.repl;

import hrn.base.DeepThread;
import hrn.syntax.Highlights;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jline.reader.Candidate;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EOFError;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;

/** Tells JLine when an entry is finished, and what can complete it. */
final class EntryParser implements Parser {
    /** An entry, with the word before the cursor. Nothing in it is escaped. */
    record Parsed(String line, int cursor, Completions completions) implements CompletingParsedLine {
        List<Candidate> candidates() {
            // No space is added after a choice, since a bracket or a dot is as likely to follow.
            return completions.choices().stream()
                    .map(choice ->
                            new Candidate(choice, choice.replace("\"", "").strip(), null, null, null, null, false))
                    .toList();
        }

        @Override
        public String word() {
            return line.substring(completions.start(), cursor);
        }

        @Override
        public int wordCursor() {
            return word().length();
        }

        @Override
        public int wordIndex() {
            return 0;
        }

        @Override
        public List<String> words() {
            return List.of(word());
        }

        @Override
        public CharSequence escape(CharSequence candidate, boolean complete) {
            return candidate;
        }

        @Override
        public int rawWordCursor() {
            return wordCursor();
        }

        @Override
        public int rawWordLength() {
            return wordCursor();
        }
    }

    private final Repl repl;
    private final BooleanSupplier isIndentedLineWaiting;

    EntryParser(Repl repl, BooleanSupplier isIndentedLineWaiting) {
        this.repl = repl;
        this.isIndentedLineWaiting = isIndentedLineWaiting;
    }

    @Override
    public ParsedLine parse(String line, int codePoints, ParseContext context) {
        int cursor = line.offsetByCodePoints(0, Math.min(codePoints, line.codePointCount(0, line.length())));
        String before = line.substring(0, cursor);
        if (context == ParseContext.ACCEPT_LINE) {
            // Some terminals paste as if typing. The text then brings its own indentation, and may go on with a clause.
            boolean isPasting = !line.isBlank() && !Command.starts(line) && isIndentedLineWaiting.getAsBoolean();
            if (isPasting || DeepThread.call(() -> Repl.isUnfinished(line))) {
                throw new EOFError(-1, -1, "unfinished", "", isPasting ? 0 : openBrackets(before), null);
            }
        }
        return new Parsed(
                line,
                cursor,
                context == ParseContext.COMPLETE
                        ? DeepThread.call(() -> Completions.of(before, repl.session()))
                        : new Completions(cursor, List.of()));
    }

    private static int openBrackets(String text) {
        return Math.max(
                0,
                Highlights.of(text).stream()
                        .filter(stretch -> stretch.category() == Highlights.Category.OPERATOR)
                        .mapToInt(stretch -> Completions.nesting(text.substring(stretch.start(), stretch.end())))
                        .sum());
    }
}
