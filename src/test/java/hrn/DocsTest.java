package hrn;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the examples in the manual. */
class DocsTest {
    private static final Pattern BLOCK = Pattern.compile("^```hrn\\n(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE);

    /** The tutorial is followed in the REPL, and each example of the reference is run by itself. */
    private static final Set<String> TESTED_APART = Set.of("tutorial.md", "reference.md");

    /** The `hrn` blocks of a page are one script. */
    @TestFactory
    Stream<DynamicTest> eachPageRuns() {
        return Stream.concat(Stream.of(Path.of("README.md")), Scripts.files("docs", ".md").stream())
                .filter(page -> !TESTED_APART.contains(page.getFileName().toString()))
                .flatMap(page -> {
                    String script = BLOCK.matcher(Scripts.read(page))
                            .results()
                            .map(block -> block.group(1))
                            .collect(Collectors.joining("\n"));
                    return script.isEmpty()
                            ? Stream.empty()
                            : Stream.of(dynamicTest(
                                    page.toString(), () -> Scripts.run(script).sound()));
                });
    }
}
