package hrn.builtins;

import static hrn.builtins.PlotCalls.plot;
import static hrn.builtins.PlotCalls.toValue;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hrn.data.Value;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What can only be seen in a new Java process: what it loads, what it prints, and what it needs of the machine. */
class PlotIsolationTest {
    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        Files.writeString(folder.resolve("declared"), PlotBuiltins.ALL.get(0).name());
        for (int i = 1; i < arguments.length; i++) {
            Files.write(folder.resolve(arguments[i]), draw(arguments[i]));
        }
    }

    @Test
    void anotherProcessWithNoScreenAndNoFontsSilentlyWritesTheSameBytes(@TempDir Path folder) throws Exception {
        List<String> files = List.of("a.svg", "a.png", "a.pdf");
        String loaded = run(folder, files);
        for (String file : files) {
            assertArrayEquals(draw(file), Files.readAllBytes(folder.resolve(file)), file);
        }
        assertTrue(loaded.contains("org.jetbrains"));
        assertFalse(loaded.contains("sun.font.SunFontManager"));
    }

    @Test
    void declaringPlotLoadsNoDrawingLibrary(@TempDir Path folder) throws Exception {
        String loaded = run(folder, List.of());
        assertTrue(loaded.contains("hrn.builtins.PlotBuiltins"));
        assertFalse(Pattern.compile("org\\.(jetbrains|jsoup|eclipse|apache\\.(pdf|font))|java\\.awt|jsvg")
                .matcher(loaded)
                .find());
    }

    private static byte[] draw(String file) {
        // Enough cells to be drawn as an image inside the picture.
        Value matrix = toValue(IntStream.range(0, 101)
                .mapToObj(row -> Collections.nCopies(100, row / 7.0 - 3))
                .toList());
        return plot(matrix, "title", "β < 1.5", "file", file).file();
    }

    /** Gives the log of the classes that were loaded. */
    private static String run(Path folder, List<String> files) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xlog:class+load:file=classes.log",
                "-Duser.language=tr",
                "-cp",
                System.getProperty("java.class.path"),
                PlotIsolationTest.class.getName(),
                folder.toString()));
        command.addAll(files);
        var builder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        builder.environment().put("DISPLAY", "");
        Process process = builder.start();
        assertEquals("", new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
        assertEquals(0, process.waitFor());
        return Files.readString(folder.resolve("classes.log"));
    }
}
