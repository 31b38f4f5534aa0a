package hrn.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;

import hrn.Scripts;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ShippedScriptsTest {
    @TestFactory
    Stream<DynamicTest> theExamplesAndTheStdlibAreFormatted() {
        return Stream.of("examples", "stdlib")
                .flatMap(folder -> Scripts.files(folder, ".hrn").stream())
                .map(file -> DynamicTest.dynamicTest(file.toString(), () -> {
                    String text = Scripts.read(file);
                    assertEquals(text, FormatterTest.format(text), "run ./hrn fmt " + file);
                }));
    }
}
