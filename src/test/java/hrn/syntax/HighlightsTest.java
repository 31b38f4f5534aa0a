package hrn.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class HighlightsTest {
    @Test
    void aWordIsAKeywordOnlyWhereItActsAsOne() {
        assertEquals(
                "KEYWORD task|NAME t|OPERATOR {|NAME test|OPERATOR =|NUMBER 1|KEYWORD test|NAME test|KEYWORD expect|KEYWORD none|COMMENT # why",
                describe("task t {\ntest = 1\ntest test expect none # why"));
    }

    @Test
    void holesAreCodeAndOpenTextIsText() {
        assertEquals("TEXT \"n = |OPERATOR {|NAME n|OPERATOR }|TEXT !\"|TEXT \"open", describe("\"n = {n}!\" \"open"));
    }

    @Test
    void offsetsAreThoseOfTheStringAsGiven() {
        assertEquals("COMMENT # 😀|NAME 𝛽|NUMBER 2", describe("\uFEFF# 😀\r\n𝛽\r\n2"));
    }

    private static String describe(String text) {
        return Highlights.of(text).stream()
                .map(stretch -> stretch.category() + " " + text.substring(stretch.start(), stretch.end()))
                .collect(Collectors.joining("|"));
    }
}
