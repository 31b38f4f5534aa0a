package hrn;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import hrn.builtins.Builtins;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the examples in the manual and in each builtin's help. */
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

    @TestFactory
    Stream<DynamicTest> eachBuiltinHasHelpAndAnExampleThatRuns() {
        return Builtins.TOPICS.stream()
                .flatMap(topic -> topic.builtins().stream())
                .map(builtin -> dynamicTest(builtin.name(), () -> {
                    assertTrue(builtin.help().endsWith("."), builtin.help());
                    assertTrue(builtin.example().contains(builtin.name() + "("), builtin.example());
                    Scripts.run(Scripts.withStdlib(builtin.example())).sound();
                }));
    }
}
