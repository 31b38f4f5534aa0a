package hrn.syntax;

import static hrn.syntax.generated.HrnParser.*;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Says how to colour a script, as the parser reads it: `test` is a keyword only where it starts a step. */
public final class Highlights {
    public enum Category {
        COMMENT,
        KEYWORD,
        NUMBER,
        TEXT,
        NAME,
        /** Brackets and punctuation too. */
        OPERATOR
    }

    /** By offsets into the string that was given. The end is not included, and a stretch never crosses a line. */
    public record Stretch(int start, int end, Category category) {}

    private Highlights() {}

    /** In order, leaving out spaces and characters that mean nothing. Never fails, whatever the text. */
    public static List<Stretch> of(String text) {
        // A Source would drop these characters, and so move the offsets.
        Outline outline = Outline.of(new Source("", text.replace("\r\n", " \n").replace('\uFEFF', ' ')));
        var keywords = new BitSet();
        markKeywords(outline.phrases(), keywords);
        List<Stretch> stretches = new ArrayList<>();
        for (Lexeme lexeme : Lexeme.spelledOut(outline.scanned())) {
            if (lexeme.is(NEWLINE, FOREIGN)) {
                continue;
            }
            Category category = keywords.get(lexeme.start()) ? Category.KEYWORD : category(lexeme);
            int start = lexeme.start();
            int last = stretches.size() - 1;
            if (category == Category.TEXT
                    && last >= 0
                    && stretches.get(last).category() == category
                    && stretches.get(last).end() == start) {
                start = stretches.remove(last).start();
            }
            stretches.add(new Stretch(start, lexeme.end(), category));
        }
        return List.copyOf(stretches);
    }

    private static void markKeywords(List<Phrase> phrases, BitSet starts) {
        for (Phrase phrase : phrases) {
            phrase.lexemes().stream().filter(Lexeme::isKeyword).forEach(keyword -> starts.set(keyword.start()));
            phrase.blocks().forEach(block -> markKeywords(block.phrases(), starts));
        }
    }

    private static Category category(Lexeme lexeme) {
        return switch (lexeme.type()) {
            case COMMENT -> Category.COMMENT;
            case NUMBER -> Category.NUMBER;
            case NAME -> Category.NAME;
            case QUOTE, CHARACTERS, UNQUOTE -> Category.TEXT;
            default -> lexeme.isKeyword() ? Category.KEYWORD : Category.OPERATOR;
        };
    }
}
