package hrn.runs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hrn.Scripts;
import hrn.engine.KernelChoice;
import hrn.workspace.Settings;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

/** No number may depend on threads, on grouping, or on what else an experiment holds. */
class ReproducibilityTest {
    static final String SCRIPT = """
            use networks
            use tasks
            parameter many = 19
            parameter lengths = [2, 3]
            parameter interval = 4
            experiment e {
              subjects many
              vary model in [HRN, SRN]
              vary length in lengths
              words = items(5)
              net = model(localist(join(words, "pause")), localist(["blank", "yes", "no"]), units = 7)
              train net on trials(recognition(words, length), 130) for 8 epochs with rate = 0.05 every interval epochs {
                watched = evaluate(net, trials(recognition(words, length), 3))
              }
              vary damage in [0, 0.3] within
              lesion(net.hidden, damage)
              bout = train net on recognition(words, length) for 600 trials with momentum = 0.5
              print(subject, damage)
              record bout_error = bout.error, output = evaluate(net, trials(recognition(words, length), 1))[1].output
            }
            """;

    private static Scripts.Ran run(int threads, Map<String, String> parameters) {
        return Scripts.run(Scripts.save(SCRIPT), Scripts.settings(threads, KernelChoice.SIMD, parameters))
                .finished();
    }

    @Test
    void threadsChangeNothing() {
        Scripts.Ran one = run(1, Map.of());
        assertEquals(1 + 19 * 4 * 2, one.file("e.csv").lines().count());
        // With 40 threads no networks are put side by side.
        for (int threads : new int[] {3, 40}) {
            Scripts.Ran several = run(threads, Map.of());
            assertEquals(one.file("e.csv"), several.file("e.csv"));
            assertEquals(one.printed(), several.printed());
        }
    }

    @Test
    void moreSubjectsMoreLevelsAndWatchingChangeNoOtherRow() {
        List<String> few = run(2, Map.of("many", "2", "lengths", "[3]", "interval", "1"))
                .file("e.csv")
                .lines()
                .toList();
        assertEquals(1 + 2 * 2 * 2, few.size());
        assertTrue(run(2, Map.of()).file("e.csv").lines().toList().containsAll(few));
    }

    @Test
    void theSeedOptionIsTheSeedLine() {
        String draw = "experiment e {\n record x = pick(1..1000000)\n}\nprint(e.x, pick(1..1000000))\n";
        String seven = Scripts.run("seed 7\n" + draw).finished().printed();
        for (String script : List.of(draw, "seed 3\n" + draw)) {
            var settings = new Settings(Scripts.folder(), OptionalLong.of(7), Map.of(), 1, KernelChoice.SIMD);
            assertEquals(
                    seven,
                    Scripts.run(Scripts.save(script), settings).finished().printed());
        }
        assertNotEquals(seven, Scripts.run(draw).printed());
        assertEquals(Scripts.run("seed 1\n" + draw).printed(), Scripts.run(draw).printed());
    }

    @Test
    void aFailureIsTheFirstInRunOrderAndKeepsEarlierResults() {
        String script = """
                network Line() {
                  input x: 1
                  output y: 1 = weighted(x)
                }
                experiment first {
                  record x = 1
                }
                experiment second {
                  subjects 20
                  vary rate in [0.1, 3, 4]
                  net = Line()
                  train net on repeat(patterns([[1]], [1]), 10) for 300 epochs with rate = rate
                  record w = weights(net.x -> net.y)[1][1]
                }
                """;
        for (int threads : new int[] {1, 2, 30}) {
            Scripts.Ran ran = Scripts.run(Scripts.save(script), Scripts.settings(threads, KernelChoice.SIMD, Map.of()));
            // The miss doubles on each trial, so its square passes a float's 2^128 on about the 65th.
            assertTrue(
                    ran.outcome().message().contains("stopped being finite in epoch 7\n"),
                    ran.outcome().message());
            assertTrue(
                    ran.outcome().message().contains("`second`, with rate = 3, subject 1\n"),
                    ran.outcome().message());
            assertEquals("subject,x\ns1,1\n", ran.file("first.csv").replace("\"", ""));
            assertFalse(Files.exists(ran.results().resolve("second.csv")));
        }
    }
}
