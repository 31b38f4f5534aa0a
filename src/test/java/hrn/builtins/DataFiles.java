package hrn.builtins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hrn.Scripts;
import hrn.files.TextFiles;
import hrn.report.Event;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs scripts beside data files that a test writes. */
abstract class DataFiles {
    final Path folder = Scripts.folder();

    void write(String name, String text) {
        write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    void write(String name, byte[] content) {
        TextFiles.replace(folder.resolve(name), content);
    }

    Scripts.Ran run(String script) {
        write("script.hrn", script);
        return Scripts.run(folder.resolve("script.hrn"));
    }

    void assertPrints(String expected, String expression) {
        assertEquals(
                expected + "\n", run("print(" + expression + ")").finished().printed());
    }

    void assertRefused(String expression, String... pieces) {
        String message = run("x = " + expression).outcome().message();
        Stream.of(pieces).forEach(piece -> assertTrue(message.contains(piece), piece + " is not in: " + message));
    }

    List<String> warnings(String expression) {
        return run("x = " + expression).finished().events().stream()
                .flatMap(event -> event instanceof Event.Warning warning ? Stream.of(warning.text()) : Stream.empty())
                .toList();
    }
}
