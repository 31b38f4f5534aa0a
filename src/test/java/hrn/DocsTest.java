package hrn;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the examples in the manual. */
class DocsTest {
    private static final Pattern BLOCK = Pattern.compile("^```hrn\\n(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE);

    /** The `hrn` blocks of a page are one script. */
    @TestFactory
    Stream<DynamicTest> eachPageRuns() {
        return Stream.concat(Stream.of(Path.of("README.md")), Scripts.files("docs", ".md").stream())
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
