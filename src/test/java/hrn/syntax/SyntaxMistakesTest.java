package hrn.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Each wrong script must draw exactly the messages in the .expected file beside it. */
class SyntaxMistakesTest {
    @TestFactory
    Stream<DynamicTest> messagesAreAsPinned() {
        return Samples.each(Samples.WRONG, source -> {
            Path pinned = Samples.WRONG.resolve(source.name().replace(".hrn", ".expected"));
            String messages = ScriptParser.parse(source).mistakes().stream()
                    .map(Diagnostic::render)
                    .collect(Collectors.joining());
            assertEquals(Samples.read(pinned).text(), messages);
        });
    }

    @Test
    void statementsAroundAMistakeSurvive() {
        List<Stmt> statements =
                Trees.parse("a = 1\nb = f(2\nc = 3\nfunction f() {\n  d = *\n}").statements();
        assertEquals(
                List.of(Stmt.Assign.class, Stmt.Broken.class, Stmt.Assign.class, Stmt.Definition.class),
                statements.stream().map(Object::getClass).toList());
    }

    @Test
    void aBrokenStatementStillDefinesItsNames() {
        assertEquals(List.of("x"), defined("x <- 3"));
        assertEquals(List.of("x"), defined("3 -> x"));
        assertEquals(List.of("a", "b"), defined("a = 1; b = 2"));
        assertEquals(List.of("a", "b"), defined("a, b = f(c = 1)"));
        assertEquals(List.of("bout"), defined("bout = train net on xs with rate = 1"));
        assertEquals(List.of("i", "total"), defined("for (i in xs) {\n  total = i\n}"));
        assertEquals(List.of("f"), defined("def f(x):\n  y = 1"));
        assertEquals(List.of("f"), defined("f <- function(x) {\n  y = 1\n}"));
        assertEquals(List.of("f"), defined("function y = f(x)\n  y = 1\nend"));
        assertEquals(List.of("hidden"), defined("layer hidden 3"));
    }

    private static List<String> defined(String text) {
        return ((Stmt.Broken) Trees.parse(text).statements().get(0))
                .defines().stream().map(Identifier::text).toList();
    }
}
