package hrn.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hrn.Damage;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class DamagedScriptsTest {
    private static final List<String> VALID = texts(Samples.VALID);
    private static final List<String> WRONG = texts(Samples.WRONG);

    @Property(tries = 1_500, seed = "1")
    void damageDrawsOnlyClearMessages(@ForAll long seed) {
        String text = damaged(new Random(seed));
        Script script = Trees.parse(text);
        for (Diagnostic mistake : script.mistakes()) {
            Damage.assertClear(mistake);
            assertTrue(mistake.render().startsWith("test.hrn:"));
        }
        assertFalse(script.mistakes().isEmpty() && ScriptParser.isUnfinished(text), text);
        if (script.mistakes().isEmpty()) {
            assertFormatsFaithfully(text);
        } else {
            assertEquals(new Formatter.Refused(script.mistakes()), Formatter.format(script.source()));
        }
    }

    @Property(tries = 500, seed = "2")
    void highlightsStayInOrderAndInsideTheText(@ForAll long seed) {
        String text = damaged(new Random(seed));
        int reached = 0;
        for (Highlights.Stretch stretch : Highlights.of(text)) {
            assertTrue(reached <= stretch.start() && stretch.start() < stretch.end(), text);
            reached = stretch.end();
        }
        assertTrue(reached <= text.length(), text);
    }

    @Property(tries = 200, seed = "3")
    void formattingUntidyScriptsKeepsTheirMeaning(@ForAll long seed) {
        var random = new Random(seed);
        String text = pick(VALID, random);
        var untidy = new StringBuilder();
        int copied = 0;
        int brackets = 0;
        for (Lexeme lexeme : Scanner.scan(new Source("test.hrn", text))) {
            untidy.append(text, copied, lexeme.start());
            if (random.nextInt(5) == 0) {
                untidy.append(brackets > 0 ? pick(List.of("\n", " # aside\n", "\n\n\n"), random) : "")
                        .append(" ".repeat(random.nextInt(7)));
            }
            untidy.append(lexeme.text());
            copied = lexeme.end();
            brackets += List.of("(", "[").contains(lexeme.text())
                    ? 1
                    : List.of(")", "]").contains(lexeme.text()) ? -1 : 0;
        }
        assertFormatsFaithfully(untidy.toString());
    }

    private static void assertFormatsFaithfully(String text) {
        String formatted = FormatterTest.format(text);
        assertEquals(Trees.of(text), Trees.of(formatted));
        assertEquals(text.replaceAll("\\s", ""), formatted.replaceAll("\\s", ""));
        assertEquals(formatted, FormatterTest.format(formatted));
    }

    private static String damaged(Random random) {
        return Damage.done(pick(random.nextBoolean() ? VALID : WRONG, random), random);
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<String> texts(Path folder) {
        return Samples.in(folder).stream()
                .map(file -> Samples.read(file).text())
                .toList();
    }
}
