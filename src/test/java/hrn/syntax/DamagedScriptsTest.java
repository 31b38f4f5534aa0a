package hrn.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class DamagedScriptsTest {
    private static final List<String> VALID = texts(Samples.VALID);
    private static final List<String> WRONG = texts(Samples.WRONG);
    private static final List<String> DEBRIS = List.of(
            "(",
            ")",
            "[",
            "]",
            "{",
            "}",
            "\"",
            "'",
            "\\",
            "\n",
            "\r\n",
            "\n  ",
            " ",
            "\t",
            "#",
            ",",
            ".",
            "..",
            ":",
            ";",
            "=",
            "-",
            "<-",
            "->",
            "%",
            "//",
            "$",
            "1",
            "x",
            "😀",
            "\uD83D",
            "\u0000",
            "\u0301",
            " if ",
            " then ",
            " else ",
            " for ",
            " in ",
            " function ",
            " train ",
            " every ",
            " epochs ",
            " with ",
            " note ",
            "\nend\n");
    private static final Pattern JARGON = Pattern.compile("[A-Z]{4,}|Exception|<EOF>|\\bnull\\b|``");

    @Property(tries = 1_500, seed = "1")
    void damageDrawsOnlyClearMessages(@ForAll long seed) {
        String text = damaged(new Random(seed));
        Script script = Trees.parse(text);
        for (Diagnostic mistake : script.mistakes()) {
            String wording = (mistake.reason() + " " + mistake.hint()).replaceAll("`[^`]+`|\".*\"|U\\+\\w+", "it");
            assertFalse(JARGON.matcher(wording).find(), mistake.render());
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
        var text = new StringBuilder(pick(random.nextBoolean() ? VALID : WRONG, random));
        for (int blows = 1 + random.nextInt(4); blows > 0; blows--) {
            int at = random.nextInt(text.length() + 1);
            switch (random.nextInt(8)) {
                case 0 -> text.setLength(at);
                case 1, 2, 3 -> text.delete(at, at + 1 + random.nextInt(6));
                default -> text.insert(at, pick(DEBRIS, random));
            }
        }
        return text.toString();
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
