package hrn.data;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hrn.Damage;
import hrn.base.Problem;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** A spoilt file gives a value that keeps the reader's promises, or a message that says where the fault is. */
class DamagedFilesTest {
    private static final String LENS =
            "defT:- max:1;\nname:{a b} freq:.5 3\n[0-1 actI:2] i:0 2-3 t:{0.5}*\nI: (1) 1 - T: 0 1;\nproc:{x} b:1;\n";

    private static <T> void check(String sound, long seed, Function<DataFile, T> reader, Consumer<T> promises) {
        try {
            promises.accept(reader.apply(new DataFile("file", Damage.done(sound, new Random(seed)))));
        } catch (Problem problem) {
            assertTrue(
                    problem.reason().matches("(?s)in file, line [1-9]\\d*: .+")
                            || problem.hint().contains("`file`"),
                    problem.reason());
        }
    }

    private static void assertWidth(int width, Value pattern) {
        assertTrue(pattern == None.NONE || ((ListValue) pattern).size() == width, pattern.show());
    }

    private static Table csv(DataFile file) {
        return Csv.read(file, CsvOptions.DEFAULT, warning -> {});
    }

    private static ListValue lens(String name, byte[] content) {
        return Lens.read(name, content, new Num(4), new Num(2), warning -> {});
    }

    @Property(seed = "1", tries = 1000)
    void tables(@ForAll long seed) {
        for (String sound : List.of(
                "word,n,old\n\"a, b\",0.5,TRUE\ncat,NA,FALSE\ndog,12,\n", "Norms;\r\nword;n\r\ncat;0,5\r\ndog;2\r\n")) {
            check(
                    sound,
                    seed,
                    DamagedFilesTest::csv,
                    table -> assertEquals(
                            table.rowCount(),
                            csv(new DataFile("copy", new String(Csv.write(table), StandardCharsets.UTF_8)))
                                    .rowCount()));
        }
    }

    @Property(seed = "2", tries = 1000)
    void lensExamples(@ForAll long seed) {
        check(
                LENS,
                seed,
                file -> lens(file.name(), file.text().getBytes(StandardCharsets.UTF_8)),
                trials -> trials.forEach(trial -> ((Trial) trial).steps().forEach(step -> {
                    assertWidth(4, step.input());
                    assertWidth(2, step.expected());
                })));
    }

    @Property(seed = "3", tries = 300)
    void packedFilesGiveTheSameTrialsOrNone(@ForAll @IntRange(max = 999) int place, @ForAll byte value)
            throws IOException {
        byte[] plain = LENS.getBytes(StandardCharsets.UTF_8);
        byte[] packed = Damage.packed(plain);
        packed[place % packed.length] = value;
        try {
            assertEquals(lens("file", plain), lens("file.gz", packed));
        } catch (Problem problem) {
            assertTrue(problem.reason().matches("`file.gz` is (cut off|damaged).*"), problem.reason());
        }
    }

    @Property(seed = "4", tries = 1000)
    void tlearnProjects(@ForAll long seed) {
        for (String sound : List.of("localist 3\n1,3\n2-3\n1\n", "distributed 1\n1 .5 -1\n")) {
            check(
                    sound,
                    seed,
                    file -> Tlearn.inputs(file, 3),
                    inputs -> inputs.forEach(input -> assertWidth(3, input)));
        }
        check(
                "distributed 2\n0 1 *\n2 0 1\n",
                seed,
                file -> Tlearn.targets(file, 2, 4),
                targets -> assertEquals(4, targets.size()));
        check(
                "2\n0\n3\n",
                seed,
                file -> Tlearn.resets(file, 4, warning -> {}),
                times -> assertTrue(times.length() <= 5));
        check(
                "NODES: nodes = 3 inputs = 2 outputs = 1 output node is 3\nCONNECTIONS: groups = 0\n1-3 from 0\n2 from 1 = 1 & 1 fixed\nSPECIAL: linear = 2",
                seed,
                TlearnNetwork::read,
                network -> assertEquals(1, network.outputs()));
        check(
                "NETWORK CONFIGURED BY TLEARN # weights after 1 sweeps # WEIGHTS\n# TO NODE 1\n.1 .2 .3 .4\n# TO NODE 2\n.5 .6 .7 .8\n",
                seed,
                file -> TlearnWeights.read(file, "0", "1-2"),
                weights -> assertWidth(2, weights.get(0)));
    }
}
