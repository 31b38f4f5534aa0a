package hrn.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hrn.Scripts;
import hrn.base.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Drives the packaged program as a user would, from a folder with a space in its name. */
class LauncherIT {
    private record Ended(int status, String out, String err) {}

    private final Path folder = Scripts.folder().resolve("my experiments").toAbsolutePath();

    private Ended hrn(String javaOptions, String... arguments) throws IOException, InterruptedException {
        Process process = start(javaOptions, arguments);
        int status = process.waitFor();
        return new Ended(status, Scripts.read(folder.resolve("out.txt")), Scripts.read(folder.resolve("err.txt")));
    }

    private Process start(String javaOptions, String... arguments) throws IOException {
        Files.createDirectories(folder);
        var command = new ProcessBuilder(
                Stream.concat(Stream.of(Path.of("hrn").toAbsolutePath().toString()), Stream.of(arguments))
                        .toList());
        command.environment().put("HRN_JAVA_OPTIONS", javaOptions);
        return command.directory(folder.toFile())
                .redirectOutput(folder.resolve("out.txt").toFile())
                .redirectError(folder.resolve("err.txt").toFile())
                .start();
    }

    private void save(String name, String script) throws IOException {
        Files.writeString(Files.createDirectories(folder).resolve(name), script);
    }

    @Test
    void resultsGoToStandardOutputAndMessagesToStandardError() throws Exception {
        save(
                "one line.hrn",
                "use networks\nparameter n = 1\nprint(\"β = {n}\", size(MCN(2).x))\nclaim \"n is small\": n < 5\n");
        assertEquals(
                new Ended(0, "β = 7 2\nFAILS: n is small (7 < 5 is false)\n", "results are in results/one line\n"),
                hrn("", "one line.hrn", "--set", "n=7"));
        assertEquals(1, hrn("", "test", "one line.hrn", "--set", "n=7").status());
        assertEquals(0, hrn("", "test", "one line.hrn", "--kernels", "ejml").status());
    }

    @Test
    void theExitStatusTellsRejectionFromFailure() throws Exception {
        save("rejected.hrn", "print(1)\nprint(x)\n");
        save("fails.hrn", "print(1)\nprint([1][2])\n");
        for (List<String> wrong : List.of(
                List.of("run", "rejected.hrn"),
                List.of("check", "fails.hrn", "rejected.hrn"),
                List.of("absent.hrn"),
                List.of("run"),
                List.of("run", "fails.hrn", "--threads", "0"),
                List.of("run", "fails.hrn", "--kernels", "gpu"),
                List.of("run", "fails.hrn", "--set", "n=1"))) {
            Ended ended = hrn("", wrong.toArray(String[]::new));
            assertEquals(2, ended.status(), wrong.toString());
            assertEquals("", ended.out());
            assertTrue(ended.err().contains("error: ") && !ended.err().contains("Exception"), ended.err());
        }
        Ended failed = hrn("", "run", "fails.hrn");
        assertEquals(List.of(1, "1\n"), List.of(failed.status(), failed.out()));
        assertTrue(failed.err().startsWith("fails.hrn:2:7: error: "), failed.err());
    }

    @Test
    void helpAndVersion() throws Exception {
        assertEquals(new Ended(0, "hrn " + Version.number() + "\n", ""), hrn("", "--version"));
        assertTrue(hrn("", "run", "--help").out().contains("--threads"));
    }

    @Test
    void theWidthOfTheMachinesVectorsChangesNoNumber() throws Exception {
        save("widths.hrn", """
                use networks
                use tasks
                experiment widths {
                  subjects 9
                  vary units in [5, 37]
                  net = HRN(localist(join(items(140), "pause")), localist(["blank", "yes", "no"]), units)
                  train net on trials(recognition(items(140), 3), 20) for if units == 5 then 20 else 2 epochs
                  record w = sum(weights(net.context -> net.hidden))
                }
                """);
        Set<String> results = new HashSet<>();
        for (int bytes : new int[] {16, 32, 64}) {
            assertEquals(
                    0,
                    hrn("-XX:MaxVectorSize=" + bytes, "widths.hrn", "--out", "width" + bytes, "--threads", "1")
                            .status());
            results.add(Scripts.read(folder.resolve("width" + bytes + "/widths.csv")));
        }
        assertEquals(1, results.size());
    }

    @Test
    void anInterruptionEndsWith130() throws Exception {
        save("endless.hrn", "print(\"begun\")\nexperiment e {\n  subjects 3\n  while true {\n  }\n}\n");
        Process process = start("", "endless.hrn");
        while (process.isAlive() && !Scripts.read(folder.resolve("out.txt")).contains("begun")) {
            Thread.sleep(20);
        }
        new ProcessBuilder("bash", "-c", "kill -INT " + process.pid()).start().waitFor();
        assertTrue(process.waitFor(60, TimeUnit.SECONDS));
        assertEquals(130, process.exitValue());
    }
}
