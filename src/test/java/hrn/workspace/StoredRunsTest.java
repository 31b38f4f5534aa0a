package hrn.workspace;

import static hrn.Lab.assertSays;
import static org.junit.jupiter.api.Assertions.assertEquals;

import hrn.Lab;
import hrn.Scripts;
import hrn.engine.KernelChoice;
import hrn.files.TextFiles;
import hrn.report.Event;
import hrn.syntax.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import org.junit.jupiter.api.Test;

class StoredRunsTest {
    private static final String STUDY = """
            use "lib.hrn"
            parameter n = 2
            above = sum(read_csv("above.csv").x)
            experiment e {
              subjects 3
              record y = pick(1..1000000) + n + above + imported + below() + sum(read_csv("inside.csv").x)
            }
            experiment later {
              record total = sum(e.y)
            }
            function below() { return deeper() }
            function deeper() { return 1 }
            function unused() { return 1 }
            parameter digits = 1
            print(later.total)
            """;

    private final Lab lab = new Lab();

    StoredRunsTest() {
        lab.save("lib.hrn", "imported = sum(read_csv(\"lib.csv\").x)");
        List.of("above.csv", "inside.csv", "lib.csv").forEach(name -> lab.save(name, "x\n1\n"));
    }

    private Settings with(OptionalLong seed, Map<String, String> parameters, KernelChoice kernels, boolean fresh) {
        return new Settings(lab.results, seed, parameters, 2, kernels, List.of(), fresh);
    }

    private Settings with(Map<String, String> parameters) {
        return with(OptionalLong.empty(), parameters, KernelChoice.SIMD, false);
    }

    private static void assertReuses(boolean expected, Scripts.Ran ran) {
        String notices = Lab.notices(ran.finished());
        assertEquals(
                List.of(expected, expected),
                List.of(notices.contains("`e`: reusing"), notices.contains("`later`: reusing")));
    }

    @Test
    void aReusedRunCannotBeToldFromANewOne() {
        String script = """
                use networks
                use tasks
                experiment e {
                  subjects 2
                  vary models in [[HRN], [SRN]]
                  net = models[1](localist(["a", "b", "pause"]), localist(["blank", "yes", "no"]), units = 3)
                  lists = trials(recognition(["a", "b"], 1), 3)
                  train net on lists for 1 epochs until false
                  vary damage in [0, 0.5] within
                  print(subject, lists[1], [HRN, "β😀", none], net, {a = true})
                  print(evaluate(net, lists), trace(net, lists[1]))
                  claim "small": damage < 0.1
                  save(net, "net_{pick(1..1000000)}.json")
                  if damage == 0 { plot(evaluate(net, lists), x = "trial", y = "error") }
                  record evaluate(net, lists), mixed = if damage == 0 then "a" else 1
                }
                print(e[1].output["yes"], e.models, e)
                """;
        Scripts.Ran first = lab.run(script).finished();
        Map<String, String> files = Lab.filesIn(lab.results);
        assertSays("was not reached in 4 of 4", files.get("report.html"));
        files.keySet().forEach(name -> TextFiles.delete(lab.results.resolve(name)));
        Scripts.Ran second = lab.run(script).finished();
        assertSays("reusing 4 of 4 runs", Lab.notices(second));
        assertEquals(first.printed(), second.printed());
        assertEquals(first.claims(), second.claims());
        assertEquals(files, Lab.filesIn(lab.results));

        Scripts.Ran lower = lab.run("# A comment moves every line.\n" + script).finished();
        assertSays("reusing 4 of 4 runs", Lab.notices(lower));
        assertSays("study.hrn:9)", lower.file("report.html"));
    }

    @Test
    void whatCannotChangeANumberDoesNotRunAgain() {
        assertReuses(false, lab.run(STUDY));
        assertReuses(true, lab.run(STUDY + "print(e)\nseed 5\n"));
        assertReuses(true, lab.run(STUDY.replace("unused() { return 1", "unused() { return 2")));
        assertReuses(true, lab.run(STUDY, with(Map.of("digits", "3", "n", "2"))));
        assertReuses(true, lab.run(STUDY, with(OptionalLong.of(1), Map.of(), KernelChoice.SIMD, false)));
    }

    @Test
    void whateverCouldChangeANumberRunsAgain() {
        lab.run(STUDY).finished();
        assertReuses(false, lab.run(STUDY.replace("n = 2", "n = 3")));
        assertReuses(false, lab.run(STUDY.replace("deeper() { return 1", "deeper() { return 2")));
        assertReuses(false, lab.run(STUDY + "function pick(xs) { return 0 }\n"));
        assertReuses(false, lab.run(STUDY, with(Map.of("n", "4"))));
        assertReuses(false, lab.run(STUDY, with(OptionalLong.of(2), Map.of(), KernelChoice.SIMD, false)));
        assertReuses(false, lab.run(STUDY, with(OptionalLong.empty(), Map.of(), KernelChoice.EJML, false)));
        assertReuses(false, lab.run(STUDY, with(OptionalLong.empty(), Map.of(), KernelChoice.SIMD, true)));
        for (String data : List.of("above.csv", "inside.csv", "lib.csv")) {
            lab.save(data, "x\n2\n");
            assertReuses(false, lab.run(STUDY));
        }
        lab.save("lib.hrn", "imported = 9");
        assertReuses(false, lab.run(STUDY));
        assertReuses(true, lab.run(STUDY));
    }

    @Test
    void aSessionReusesOnlyForTheScriptThatItStartsWith() {
        String experiment = "experiment e {\n record y = x\n}\nprint(e.y)\n";
        lab.run("x = 1\n" + experiment).finished();
        List<Event> events = new ArrayList<>();
        var session = new Session(Settings.defaults(lab.results), events::add, unused -> {});
        session.startWith(lab.script);
        for (String entry : List.of("x = 2", experiment, "x = 3", experiment)) {
            session.enter(new Source("entry", entry));
        }
        var ran = new Scripts.Ran(new Outcome.Finished(), events, lab.results);
        assertEquals("[1]\n[2]\n[3]\n", ran.printed());
        assertEquals(
                1,
                Lab.notices(ran)
                        .lines()
                        .filter(line -> line.contains("reusing"))
                        .count());
    }

    @Test
    void aDamagedLogLosesOnlyTime() throws IOException {
        String script = "experiment e {\n subjects 20\n print(subject)\n record y = pick(1..1000000)\n}\n";
        Scripts.Ran first = lab.run(script).finished();
        Map<String, String> files = Lab.filesIn(lab.results);
        Path log =
                Scripts.files(lab.results.resolve(".hrn/runs").toString(), "").get(1);
        var random = new Random(1);
        for (int i = 0; i < 40; i++) {
            Files.write(log, Lab.damaged(Files.readAllBytes(log), random));
            assertEquals(first.printed(), lab.run(script).finished().printed());
            assertEquals(files, Lab.filesIn(lab.results));
        }
        assertSays("reusing 20 of 20", Lab.notices(lab.run(script)));
    }
}
