package hrn;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import hrn.engine.KernelChoice;
import hrn.syntax.ScriptParser;
import hrn.syntax.Source;
import hrn.syntax.Stmt;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs every script under `examples`. One that has a parameter named in {@link #REDUCED} runs at that size. */
class ExamplesTest {
    private static final Map<String, String> REDUCED =
            Map.of("networks", "4", "epochs", "20", "lists", "50", "hidden_width", "16", "words_studied", "1000");

    /** Tolerances widen with fewer networks, so the claims must still hold unless training was cut short. */
    @TestFactory
    Stream<DynamicTest> eachRunsAtAReducedSize() {
        return Scripts.files("examples", ".hrn").stream()
                .map(script -> dynamicTest(script.toString(), () -> {
                    Map<String, String> sizes = reducedSizes(script);
                    Scripts.Ran ran = Scripts.run(script, Scripts.settings(2, KernelChoice.SIMD, sizes));
                    ran.finished();
                    if (!sizes.containsKey("epochs") && !sizes.containsKey("lists")) {
                        ran.sound();
                    }
                }));
    }

    private static Map<String, String> reducedSizes(Path script) {
        return ScriptParser.parse(new Source(script.toString(), Scripts.read(script))).statements().stream()
                .flatMap(statement -> statement instanceof Stmt.Parameter parameter
                        ? Stream.of(parameter.name().text())
                        : Stream.empty())
                .filter(REDUCED::containsKey)
                .collect(Collectors.toMap(name -> name, REDUCED::get));
    }
}
