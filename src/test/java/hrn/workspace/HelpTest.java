package hrn.workspace;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import hrn.Scripts;
import hrn.interpreter.Options;
import hrn.syntax.ScriptParser;
import hrn.syntax.Source;
import hrn.syntax.Stmt;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class HelpTest {
    @TestFactory
    Stream<DynamicTest> eachEntryHasASummaryAndAnExampleThatRuns() {
        return Help.all().stream()
                .map(entry -> dynamicTest(entry.name(), () -> {
                    assertTrue(entry.summary().endsWith("."), entry.name() + ": " + entry.summary());
                    assertTrue(entry.example().contains(entry.name()), entry.name() + ": " + entry.example());
                    Scripts.run(Scripts.withStdlib(entry.example())).sound();
                }));
    }

    @Test
    void theReferenceIsCurrent() {
        assertTrue(
                Reference.markdown().equals(Scripts.read(Path.of("docs/reference.md"))),
                "bring it up to date with: ./hrn help --reference > docs/reference.md");
    }

    @Test
    void everyKeywordAndOptionIsExplained() {
        Stream<String> keywords = Pattern.compile("[A-Z]+ : '([a-z]+)' ;")
                .matcher(Scripts.read(Path.of("grammar/Hrn.g4")))
                .results()
                .map(token -> token.group(1));
        Stream<String> options =
                Stream.concat(Options.OF_TRAINING.keySet().stream(), Options.OF_WEIGHTS.keySet().stream());
        assertEquals(
                List.of(),
                Stream.concat(keywords, options)
                        .filter(word -> Help.named(word).isEmpty())
                        .toList());
    }

    @Test
    void aCommentGivesTextAndAnExample() {
        String script = """
                # Doubles a number, as Smith et al. (1990) did
                # long ago. It is fast.
                #
                #   for x in 1..2 {
                #     print(twice(x))
                #   }
                function twice(x, by = 1 + 1) { return by * x }
                """;
        HelpEntry entry = Help.of((Stmt.Definition)
                ScriptParser.parse(new Source("mine", script)).statements().get(0));
        assertEquals("Doubles a number, as Smith et al. (1990) did long ago.", entry.summary());
        assertEquals("""
                function twice(x, by = 1 + 1)

                  Doubles a number, as Smith et al.
                  (1990) did long ago. It is fast.

                Example:
                  for x in 1..2 {
                    print(twice(x))
                  }
                """, entry.plain(38));
    }

    @Test
    void aSearchPutsNamesFirst() {
        assertEquals("lesion", Help.search("LESION").get(0).name());
        assertTrue(Help.search("hebbian matrix").stream()
                .anyMatch(entry -> entry.name().equals("HRN")));
    }
}
