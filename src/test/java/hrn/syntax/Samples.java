package hrn.syntax;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** The scripts that the tests read. */
final class Samples {
    static final Path VALID = Path.of("src/test/resources/syntax");
    static final Path WRONG = Path.of("src/test/resources/mistakes/syntax");

    private Samples() {}

    static List<Path> in(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".hrn"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Source read(Path file) {
        try {
            return new Source(file.getFileName().toString(), Files.readString(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A test of each script in a folder. */
    static Stream<DynamicTest> each(Path folder, Consumer<Source> test) {
        return in(folder).stream()
                .map(file -> DynamicTest.dynamicTest(file.getFileName().toString(), () -> test.accept(read(file))));
    }
}
