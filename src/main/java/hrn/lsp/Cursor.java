package hrn.lsp;

import hrn.syntax.Highlights;
import hrn.syntax.Highlights.Category;
import hrn.syntax.Highlights.Stretch;
import hrn.syntax.Source;
import hrn.syntax.Span;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What kind of word belongs at a place. It reads only tokens, since the line being typed seldom parses. */
final class Cursor {
    sealed interface Slot {}

    /** In a comment, a number or plain text. */
    record Nothing() implements Slot {}

    record Name() implements Slot {}

    record Module() implements Slot {}

    /** In the quotes of a `use` line, after the folders typed so far. */
    record File(String folder) implements Slot {}

    record Member(String owner) implements Slot {}

    /** At the start of an argument, where its name or its value may stand. */
    record Argument(String callee) implements Slot {}

    /** After `with` or `training`, which is the keyword. */
    record Option(String keyword) implements Slot {}

    private static final Pattern USE_MODULE = Pattern.compile("\\s*use\\s+\\w*");
    private static final Pattern USE_FILE = Pattern.compile("\\s*use\\s*\"([^\"]*/)?([^\"/]*)");
    private static final Set<String> WITHIN_VALUES =
            Set.of("if", "then", "else", "and", "or", "not", "in", "true", "false", "none");

    private final Source source;
    private final int offset;
    private final List<Stretch> tokens;
    private final String lineSoFar;
    private final Span word;

    /** The place of the last token before the word, or -1. */
    private final int previous;

    Cursor(Source source, int offset) {
        this.source = source;
        this.offset = offset;
        List<Stretch> all = Highlights.of(source.text());
        this.tokens = all.stream()
                .filter(token -> token.category() != Category.COMMENT || holdsCursor(token))
                .toList();
        this.lineSoFar = source.text().substring(source.lineStart(source.lineAt(offset)), offset);
        this.word = tokens.stream()
                .filter(token -> isWord(token) && token.start() <= offset && offset <= token.end())
                .findFirst()
                .map(token -> new Span(source, token.start(), token.end()))
                .orElse(new Span(source, offset, offset));
        this.previous = (int) tokens.stream()
                        .takeWhile(token -> token.start() < word.start())
                        .count()
                - 1;
    }

    /** The name or keyword that the cursor touches, which may be empty. */
    Span word() {
        return word;
    }

    /** What a completion replaces. */
    Span typed() {
        Matcher file = USE_FILE.matcher(lineSoFar);
        return new Span(source, file.matches() ? offset - file.group(2).length() : word.start(), offset);
    }

    boolean isOnKeyword() {
        return word.start() < word.end() && is(previous + 1, Category.KEYWORD);
    }

    boolean isBefore(String symbol) {
        return text(previous + 2).equals(symbol);
    }

    Slot slot() {
        Matcher file = USE_FILE.matcher(lineSoFar);
        if (file.matches()) {
            return new File(Objects.requireNonNullElse(file.group(1), ""));
        } else if (USE_MODULE.matcher(lineSoFar).matches()) {
            return new Module();
        } else if (isInLiteral()) {
            return new Nothing();
        } else if (text(previous).equals(".")) {
            return new Member(ownerBefore(previous));
        } else if (startsOptions(previous) && source.lineAt(tokens.get(previous).start()) == word.line()) {
            return new Option(text(previous));
        }
        return text(previous).equals("(") || text(previous).equals(",") ? itemSlot() : new Name();
    }

    private boolean isInLiteral() {
        return previous >= 0
                && !isWord(tokens.get(previous))
                && !is(previous, Category.OPERATOR)
                && holdsCursor(tokens.get(previous));
    }

    /** In `t[t.x > 1].y`, the columns are still those of `t`. */
    private String ownerBefore(int dot) {
        int place = dot - 1;
        while (text(place).equals("]")) {
            place = opener(place - 1, unused -> false) - 1;
        }
        return text(place - 1).equals(".") ? "" : text(place);
    }

    private Slot itemSlot() {
        int start = opener(previous, place -> is(place, Category.KEYWORD) && !WITHIN_VALUES.contains(text(place)));
        if (text(start).equals("(") && is(start - 1, Category.NAME)) {
            return new Argument(text(start - 1));
        }
        return startsOptions(start) ? new Option(text(start)) : new Name();
    }

    /** Goes back to the bracket that is still open here, or to a token outside brackets that also ends the search. */
    private int opener(int from, IntPredicate alsoEnds) {
        int depth = 0;
        for (int place = from; place >= 0; place--) {
            if (is(place, Category.OPERATOR)) {
                depth += ")]}".contains(text(place)) ? 1 : "([{".contains(text(place)) ? -1 : 0;
            }
            if (depth < 0 || (depth == 0 && alsoEnds.test(place))) {
                return place;
            }
        }
        return -1;
    }

    private boolean startsOptions(int place) {
        return text(place).equals("with") || text(place).equals("training");
    }

    private boolean holdsCursor(Stretch token) {
        return token.start() < offset && offset <= token.end();
    }

    private static boolean isWord(Stretch token) {
        return token.category() == Category.NAME || token.category() == Category.KEYWORD;
    }

    private boolean is(int place, Category category) {
        return place >= 0 && place < tokens.size() && tokens.get(place).category() == category;
    }

    private String text(int place) {
        return place >= 0 && place < tokens.size()
                ? source.text()
                        .substring(tokens.get(place).start(), tokens.get(place).end())
                : "";
    }
}
