package hrn.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class FormatterTest {
    @TestFactory
    Stream<DynamicTest> tidyScriptsStayAsTheyAre() {
        return Samples.each(Samples.VALID, source -> assertEquals(source.text(), format(source.text())));
    }

    @Test
    void spacingBecomesUsual() {
        assertEquals("x = f(a, b = -1)[2].c - -3 ^ 2\n", format("x=f ( a,b=- 1 ) [ 2 ] . c- -3^2"));
        assertEquals("for i in 1..n { r = {a = \"{ i+1 }\"} }\n", format("for i in 1 .. n{r={ a=\"{ i+1 }\" }}"));
        assertEquals("task t { test [1] expect -1 }\n", format("task t{test[1]expect-1}"));
        assertEquals("claim \"c\": not (a)\n", format("claim   \"c\" :not(a)"));
    }

    @Test
    void blocksCommentsAndBlankLines() {
        assertEquals(
                "# Top.\nif a {\n  # First.\n  b() # Why.\n\n  # Last.\n}\nelse {\n  c()\n}\n",
                format("\n\n  # Top.  \nif a {\n# First.\n\tb()# Why.\n\n\n# Last.\n   }\n  else {\nc()\n}\n\n"));
        assertEquals("", format(" \n\n"));
    }

    @Test
    void wrappedLinesAreIndented() {
        assertEquals("x = f(\n  a,\n  [\n    1\n  ]\n)\n", format("x = f(\n    a,\n[\n1\n]\n   )"));
        assertEquals(
                "train n on d\n  for 2 epochs\n  every 1 epoch {\n    f()\n  }\n",
                format("train n on d\nfor 2 epochs\nevery 1 epoch {\nf()\n}"));
    }

    @Test
    void aWrappedLineFollowsWhatItStoodUnder() {
        assertEquals("x = f(a,\n      b)\n", format("x=f(a,\n    b)"));
        assertEquals("x = 1 # One,\n      # two.\n", format("x=1 # One,\n    # two."));
    }

    @Test
    void paddingStaysOnlyWhereItLinesUp() {
        String matrix = "m = [[ 1, -10],\n     [-1,   1]]\n";
        assertEquals(matrix, format(matrix));
        assertEquals("a   = 1\nbcd = 2\ne = 3\n", format("a   = 1\nbcd = 2\ne      = 3"));
    }

    @Test
    void aScriptWithMistakesIsRefused() {
        var refused = (Formatter.Refused) Formatter.format(new Source("test.hrn", "x <- 1"));
        assertEquals("hrn assigns with `=`, not `<-`", refused.mistakes().get(0).reason());
    }

    static String format(String text) {
        return ((Formatter.Formatted) Formatter.format(new Source("test.hrn", text))).text();
    }
}
