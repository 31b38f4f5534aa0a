package hrn.cli;

import static hrn.Lab.assertSays;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import hrn.Lab;
import hrn.Scripts;
import hrn.cli.Terminal.Ended;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What becomes of the packaged program when it is killed, or runs out of disk or memory. */
class RecoveryIT {
    private static final String STUDY = """
            use networks
            use tasks
            experiment e {
              subjects 60
              net = FeedForward(2, 1, 3)
              train net on boolean(XOR) for 300 epochs until rms(evaluate(net, boolean(XOR))) < 0.01
              print(subject)
              record w = [rms(evaluate(net, boolean(XOR))) * i for i in 1..50]
            }
            """;

    private final Terminal user = new Terminal();

    private void assertResumes() throws Exception {
        Ended resumed = user.hrn("", "study.hrn");
        Ended whole = user.hrn("", "study.hrn", "--out", "whole");
        assertSays("reusing", resumed.err());
        assertEquals(List.of(0, whole.out()), List.of(resumed.status(), resumed.out()));
        assertEquals(Lab.filesIn(user.folder.resolve("whole")), Lab.filesIn(user.folder.resolve("results/study")));
        assertFalse(Files.exists(user.folder.resolve("results/study/earlier")));
    }

    @Test
    void killedAtRandomMomentsItGoesOnToTheSameResults() throws Exception {
        user.save("study.hrn", STUDY);
        var random = new Random(1);
        for (int subject = 10; subject < 60; subject += 15) {
            Terminal.Started run = user.start("", Terminal.HRN, "study.hrn");
            run.awaitOutput("s" + (subject + random.nextInt(5)) + "\n");
            Thread.sleep(random.nextInt(150));
            if (subject == 25) {
                run.process().destroy();
            } else {
                run.process().destroyForcibly();
            }
            run.end();
        }
        assertResumes();
    }

    @Test
    void afterAFullDiskItGoesOn() throws Exception {
        user.save("study.hrn", STUDY);
        // The launcher makes its cache first, while files can still be large.
        user.hrn("", "--version");
        Ended full = user.start("", "bash", "-c", "ulimit -f 12; exec \"$0\" study.hrn", Terminal.HRN)
                .end();
        assertEquals(1, full.status());
        assertSays("finished runs cannot be stored", full.err());
        assertResumes();
    }

    @Test
    void aSecondProcessIsKeptOutUntilTheFirstDies() throws Exception {
        user.save("endless.hrn", "print(\"begun\")\nwhile true {\n}\n");
        user.save("quick.hrn", "print(1)\n");
        Terminal.Started first = user.start("", Terminal.HRN, "endless.hrn", "--out", "shared");
        try {
            first.awaitOutput("begun");
            assertSays(
                    "another hrn command is using `shared`",
                    user.hrn("", "quick.hrn", "--out", "shared").err());
        } finally {
            first.process().destroyForcibly().waitFor();
        }
        assertEquals(0, user.hrn("", "quick.hrn", "--out", "shared").status());
    }

    @Test
    void theUsualResultsFolderIsNotFollowedThroughALink() throws Exception {
        user.save("quick.hrn", "print(1)\n");
        Files.createSymbolicLink(
                user.folder.resolve("results"), Scripts.folder().toAbsolutePath());
        assertSays("leads through a link", user.hrn("", "quick.hrn").err());
    }

    @Test
    void runningOutOfMemoryGivesAMessage() throws Exception {
        for (String script : List.of(
                "xs = [1..100000 for i in 1..100000]\n",
                "use networks\nexperiment e {\n subjects 9\n net = FeedForward(5000, 1, 5000)\n}\n",
                "experiment e {\n subjects 100000\n record x = 1..1000\n}\n")) {
            user.save("large.hrn", script);
            Ended ended = user.hrn("-Xmx48m", "large.hrn", "--threads", "3");
            assertEquals(1, ended.status());
            assertSays("there is not enough memory", ended.err());
            assertFalse(ended.err().contains("java."), ended.err());
        }
    }
}
