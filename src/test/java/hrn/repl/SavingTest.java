package hrn.repl;

import static hrn.repl.Conversation.CTRL_C;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hrn.Scripts;
import hrn.engine.KernelChoice;
import hrn.workspace.Outcome;
import hrn.workspace.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** `:save` gives a script that reaches the session's numbers, or says why it may not. */
class SavingTest {
    private static final String START = """
            x = 0
            net = MCN(2)
            srn = SRN(localist(join(items(4), "pause")), localist(["blank", "yes", "no"]), units = 3)
            function f() { return pick(1..100) }
            experiment e { record y = 0 }
            """;
    private static final String STATE =
            "print(x, f(), weights(net.x -> net.setting), weights(srn.item -> srn.hidden), step(srn, \"w1\"), e, read_csv(\"e.csv\"))";
    private static final String STOPPING = " every 1 trials { if trial == # { " + CTRL_C + " } }";

    /** Each # becomes a number. */
    private static final List<String> ENTRIES = List.of(
            "x = x + pick(1..#)",
            "sample(1..100, #)",
            "seed #",
            "parameter x = #",
            "net = MCN(2)",
            "evaluate(srn, trials(recognition(items(4), 2), #))",
            "step(srn, \"w2\").output",
            "lesion(srn.hidden, 0.3)",
            "train net on boolean(XOR) for # trials with momentum = 0.5",
            "function f() { return # + pick(1..9) }",
            "x = g#()\nfunction g#() { return f() }",
            "network MCN(inputs) {\n init normal(0, 1 / #)\n input x: inputs\n layer setting: 3 = weighted(x)\n output answer: 1 = logistic(weighted(setting))\n}",
            "experiment e {\n subjects 2\n record y = x + # * f()\n}",
            "x <- #",
            "x = f() + [1][# + 1]",
            "x = f()\nstop(\"here\")\nfunction f() { return # }",
            "for x in 1..# {\n train net on boolean(OR) for 3 trials\n step(srn, \"w3\")\n lesion(srn.item -> srn.hidden, 0.5)\n stop(\"{f()}\")\n}",
            "experiment e {\n write_csv(table([{a = 1}]), \"part#.csv\")\n stop(\"here\")\n}",
            "while true {\n x = x + f() / #\n " + CTRL_C + "\n}",
            "train net on boolean(pick([XOR, OR])) for 99 epochs with momentum = 0.9" + STOPPING,
            "train net on boolean(XOR) for 99 epochs with update = \"epoch\"" + STOPPING,
            "bout = train net on boolean(XOR) for 99 epochs until f() < 0 with optimizer = \"adam\"" + STOPPING,
            "train srn on recognition(items(4), 2) for 99 trials with through_time = true" + STOPPING);

    private final Conversation user = Conversation.piped();

    @Provide
    Arbitrary<List<String>> sessions() {
        return Arbitraries.of(ENTRIES)
                .flatMap(entry -> Arbitraries.integers().between(1, 20).map(n -> entry.replace("#", n.toString())))
                .list()
                .ofMinSize(5)
                .ofMaxSize(20);
    }

    @Property(tries = 60, seed = "1996")
    void anySessionReplaysToTheSameNumbers(@ForAll("sessions") List<String> entries) {
        Conversation session = Conversation.piped();
        session.run(START);
        var printed = new StringBuilder();
        for (String entry : entries) {
            String shown = session.say(entry);
            printed.append(session.outcome instanceof Outcome.Finished ? shown : "");
        }
        printed.append(session.run(STATE));
        assertEquals(printed.toString(), session.replay().printed());
    }

    @Test
    void trainingStoppedFromAnotherThreadReplays() throws InterruptedException {
        user.run(START);
        var entry = new Thread(
                () -> user.repl.enter("train srn on recognition(items(4), 2) for 1e12 trials with momentum = 0.5"));
        entry.start();
        while (entry.isAlive()
                && user.progress.now().filter(now -> now.fraction() > 0).isEmpty()) {
            Thread.sleep(1);
        }
        entry.interrupt();
        entry.join();
        assertTrue(user.say().startsWith("interrupted\nthe network keeps what it learned in "));
        assertEquals(user.run(STATE), user.replay().printed());
    }

    @Test
    void filesAreStillFoundFromWhereTheScriptIsSaved() throws IOException {
        Path script = Scripts.save("use \"lib.hrn\"\nprint(half(sum(read_csv(\"data.csv\").n)))");
        Files.writeString(script.resolveSibling("lib.hrn"), "function half(x) { return x / 2 }");
        Files.writeString(script.resolveSibling("data.csv"), "n\n3\n5\n");
        assertEquals("4\n4\n", user.run(":load " + script, ":load \"" + script + "\""));
        assertWarns("will need --allow-read");
        Path saved = Scripts.folder().resolve("saved.hrn");
        user.run(":save " + saved);
        var trusting = new Settings(
                Scripts.folder(),
                OptionalLong.empty(),
                Map.of(),
                1,
                KernelChoice.SIMD,
                List.of(script.getParent()),
                false);
        assertEquals("4\n4\n", Scripts.run(saved, trusting).finished().printed());
        Files.writeString(script.resolveSibling("lib.hrn"), "function half(x) { return x }");
        assertWarns("lib.hrn` has changed since");
    }

    @Test
    void aStartingScriptRunsAsItWouldAloneAndItsOptionsAreWrittenIn() {
        Path script = Scripts.save("parameter n = 2\nprint(pick(1..999))\nseed 3\nprint(sample(1..999, n))");
        var settings = new Settings(Scripts.folder(), OptionalLong.of(8), Map.of("n", "4"), 1, KernelChoice.SIMD);
        var session = new Conversation(settings, Optional.empty());
        session.repl.startWith(script);
        String started = session.say();
        assertEquals(Scripts.run(script, settings).printed(), started);
        assertEquals(
                started + session.run("n = n + 1", "sample(1..999, n)"),
                session.replay().printed());
        assertEquals(user.run("seed 5", "pick(1..999)"), session.run("seed 5", "pick(1..999)"));
    }

    @Test
    void theSeedOptionIsWrittenIn() {
        var settings = new Settings(Scripts.folder(), OptionalLong.of(8), Map.of(), 1, KernelChoice.SIMD);
        var session = new Conversation(settings, Optional.empty());
        String drawn = session.run("sample(1..999, 3)");
        assertEquals(user.run("seed 8", "sample(1..999, 3)"), drawn);
        assertEquals(drawn, session.replay().printed());
    }

    @Test
    void aNetworkTrainedInAnInterruptedLoopIsOwnedUpTo() {
        String shown = user.say(START, "for i in 1..9 {\n train net on boolean(XOR) for 1 epoch\n " + CTRL_C + "\n}");
        assertEquals("interrupted\nwhat was done to `net` is kept, but `:save` cannot replay it\n", shown);
        assertWarns("what it had done to `net` is not replayed");
    }

    @Test
    void soIsOneChangedFromItsEveryBlock() {
        user.say(
                START,
                "train net on boolean(XOR) for 9 epochs every 1 epoch {\n add_noise(net.x -> net.setting, 1)\n "
                        + CTRL_C + "\n}");
        assertWarns("to `net` is not replayed");
    }

    @Test
    void soIsABuiltinThatWasUsedAndThenReplaced() {
        user.run("mean([1, 2])", "function mean(x) { return 0 }");
        assertWarns("`mean` had another meaning");
    }

    private void assertWarns(String doubt) {
        Path file = Scripts.folder().resolve("saved.hrn");
        String shown = user.run(":save " + file);
        assertTrue(shown.contains(doubt) && shown.endsWith("may not give the same numbers\n"), shown);
        assertTrue(Scripts.read(file).contains("# WARNING: "));
    }

    @Test
    void aFileIsReplacedOnlyWhenAskedFor() {
        Path file = Scripts.save("precious");
        assertTrue(user.say("x = 1", ":save " + file).contains("exists already"));
        assertEquals("precious", Scripts.read(file));
        user.run(":save! " + file);
        assertTrue(Scripts.read(file).endsWith("\nx = 1\n"));
    }
}
