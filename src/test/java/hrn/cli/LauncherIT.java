package hrn.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hrn.Scripts;
import hrn.base.Version;
import hrn.cli.Terminal.Ended;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** Drives the packaged program as a user would. */
class LauncherIT {
    private final Terminal user = new Terminal();

    @Test
    void resultsGoToStandardOutputAndMessagesToStandardError() throws Exception {
        user.save(
                "one line.hrn",
                "use networks\nparameter n = 1\nprint(\"β = {n}\", size(MCN(2).x))\nclaim \"n is small\": n < 5\n");
        assertEquals(
                new Ended(0, "β = 7 2\nFAILS: n is small (7 < 5 is false)\n", "results are in results/one line\n"),
                user.hrn("", "one line.hrn", "--set", "n=7"));
        assertEquals(1, user.hrn("", "test", "one line.hrn", "--set", "n=7").status());
        assertEquals(
                0, user.hrn("", "test", "one line.hrn", "--kernels", "ejml").status());
    }

    @Test
    void theExitStatusTellsRejectionFromFailure() throws Exception {
        user.save("rejected.hrn", "print(1)\nprint(x)\n");
        user.save("fails.hrn", "print(1)\nprint([1][2])\n");
        for (List<String> wrong : List.of(
                List.of("run", "rejected.hrn"),
                List.of("check", "fails.hrn", "rejected.hrn"),
                List.of("absent.hrn"),
                List.of("run"),
                List.of("run", "fails.hrn", "--threads", "0"),
                List.of("run", "fails.hrn", "--kernels", "gpu"),
                List.of("run", "fails.hrn", "--set", "n=1"))) {
            Ended ended = user.hrn("", wrong.toArray(String[]::new));
            assertEquals(2, ended.status(), wrong.toString());
            assertEquals("", ended.out());
            assertTrue(ended.err().contains("error: ") && !ended.err().contains("Exception"), ended.err());
        }
        Ended failed = user.hrn("", "run", "fails.hrn");
        assertEquals(List.of(1, "1\n"), List.of(failed.status(), failed.out()));
        assertTrue(failed.err().startsWith("fails.hrn:2:7: error: "), failed.err());
    }

    @Test
    void helpAndVersion() throws Exception {
        assertEquals(new Ended(0, "hrn " + Version.number() + "\n", ""), user.hrn("", "--version"));
        assertTrue(user.hrn("", "run", "--help").out().contains("--threads"));
    }

    @Test
    void theWidthOfTheMachinesVectorsChangesNoNumber() throws Exception {
        user.save("widths.hrn", """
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
                    user.hrn("-XX:MaxVectorSize=" + bytes, "widths.hrn", "--out", "width" + bytes, "--threads", "1")
                            .status());
            results.add(Scripts.read(user.folder.resolve("width" + bytes + "/widths.csv")));
        }
        assertEquals(1, results.size());
    }

    @Test
    void anInterruptionEndsWith130() throws Exception {
        user.save("endless.hrn", "print(\"begun\")\nexperiment e {\n  subjects 3\n  while true {\n  }\n}\n");
        Terminal.Started run = user.start("", Terminal.HRN, "endless.hrn");
        run.awaitOutput("begun");
        Process process = run.process();
        new ProcessBuilder("bash", "-c", "kill -INT " + process.pid()).start().waitFor();
        assertTrue(process.waitFor(60, TimeUnit.SECONDS));
        assertEquals(130, process.exitValue());
    }
}
