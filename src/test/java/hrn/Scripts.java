package hrn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import hrn.engine.KernelChoice;
import hrn.interpreter.Loader;
import hrn.report.Event;
import hrn.workspace.Outcome;
import hrn.workspace.Settings;
import hrn.workspace.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs scripts in this process, for tests. */
public final class Scripts {
    /** All that a script gave out. */
    public record Ran(Outcome outcome, List<Event> events, Path results) {
        public List<Event.Claim> claims() {
            return events.stream()
                    .filter(Event.Claim.class::isInstance)
                    .map(Event.Claim.class::cast)
                    .toList();
        }

        public String printed() {
            return events.stream()
                    .map(event -> event instanceof Event.Printed printed ? printed.text() + "\n" : "")
                    .collect(Collectors.joining());
        }

        public String file(String name) {
            return read(results.resolve(name));
        }

        public Ran finished() {
            assertEquals("", outcome.message());
            return this;
        }

        /** It finished, and every claim held. */
        public Ran sound() {
            assertEquals(
                    List.of(),
                    finished().claims().stream()
                            .filter(claim -> !claim.holds())
                            .map(Event.Claim::line)
                            .toList());
            return this;
        }
    }

    private Scripts() {}

    public static Ran run(Path script, Settings settings) {
        List<Event> events = new ArrayList<>();
        return new Ran(new Workspace(settings, events::add).run(script), events, settings.results());
    }

    public static Ran run(Path script) {
        return run(script, Settings.defaults(folder()));
    }

    public static Ran run(String text) {
        return run(save(text));
    }

    public static Settings settings(int threads, KernelChoice kernels, Map<String, String> parameters) {
        return new Settings(folder(), OptionalLong.empty(), parameters, threads, kernels);
    }

    /** The lines that load the whole stdlib, as the REPL has it. */
    public static String withStdlib(String text) {
        return Loader.stdlibNames().stream()
                        .map(module -> "use " + module + "\n")
                        .collect(Collectors.joining())
                + text;
    }

    public static Path save(String text) {
        try {
            return Files.writeString(folder().resolve("script.hrn"), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A new, empty folder under the build's own. */
    public static Path folder() {
        try {
            return Files.createTempDirectory(Files.createDirectories(Path.of("target", "scratch")), "test");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The files with this ending in a folder and those under it. There must be some. */
    public static List<Path> files(String folder, String ending) {
        try (Stream<Path> all = Files.walk(Path.of(folder))) {
            List<Path> found = all.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
            assertFalse(found.isEmpty(), folder);
            return found;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
