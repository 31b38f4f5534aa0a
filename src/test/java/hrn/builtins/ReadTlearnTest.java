package hrn.builtins;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class ReadTlearnTest extends DataFiles {
    private static final String READ = "read_tlearn(\"p\")";
    private static final String NETWORK =
            "NODES: inputs = 3 nodes = 4 outputs = 2\routput nodes are 3-4\rCONNECTIONS: groups = 1\r1-4 from 0 1-2 from i1-i3 = group 1\r3-4 from 1-2\rgroup 1 = -1 & 1\r%s SPECIAL: linear = 1 %s";

    ReadTlearnTest() {
        write("p.cf", NETWORK.formatted("", ""));
        write("p.data", "localist 4\r\n1,3 2-3\r\n1 2");
    }

    @Test
    void plainTargetsGoWithTheirPatterns() {
        write("p.teach", "localist 4 2 1 1 2");
        assertPrints("test [0, 1, 1] expect [1, 0] note time = 1", "read_tlearn(\"p.data\")[2]");
    }

    @Test
    void aStampStaysInForce() {
        write("p.teach", "distributed 2\n1 * -.5\n3 * *");
        assertPrints("[none, [none, -0.5], [none, -0.5], none]", "table(" + READ + ").expected");
    }

    @Test
    void trialsBeginWhereTheProjectImplies() {
        for (String memory : List.of("1 from 2", "3 from 1 = recurrent", "1-2 from 1-2 = 1. & 1. fixed one-to-one")) {
            write("p.cf", NETWORK.formatted(memory, ""));
            assertPrints("1", "count(" + READ + ")");
        }
        write("p.cf", NETWORK.formatted("", "delayed = 2"));
        assertPrints("1 4", "count(" + READ + "), count(read_tlearn(\"p\", split = \"pattern\"))");
        write("p.cf", NETWORK.formatted("2-3 from 1-2 = fixed one-to-one", ""));
        assertPrints("4", "count(" + READ + ")");
        write("p.reset", "4 3 4");
        assertPrints("[1, 1, 1, 2]", "table(" + READ + ").trial");
        assertEquals(List.of("`p.reset` promises 4 times but has 2, which were used"), warnings(READ));
    }

    @Test
    void withoutANetworkTheUserGivesTheSizes() {
        write("q.data", "distributed 1 1. 2e-1");
        assertRefused("read_tlearn(\"q\")", "no `q.cf` to give the number of inputs");
        assertRefused("read_tlearn(\"q\", inputs = 2)", "split = \"pattern\"");
        assertPrints("present [1, 0.2] note time = 0", "read_tlearn(\"q\", inputs = 2, split = \"none\")[1]");
        assertRefused("read_tlearn(\"p\", inputs = 2)", "`p.cf` says 3");
    }

    @TestFactory
    Stream<DynamicTest> faultsAreNamed() {
        return """
                data|Localist 1 1|found `Localist`
                data|distributed 1 1 * 0|found `*`
                data|distributed 2 1 0 0|would be 6 values, but the file has 3
                data|localist 1 0|not within 1 to 3
                data|localist 1 4|not within 1 to 3
                teach|localist 3 1 1 1|targets for 3 patterns
                teach|localist 4 1 1 1,2 1|only the first
                teach|localist 2 1 1 1 2|times must rise
                teach|localist 1 4 1|past the last pattern
                reset|1 5|past the last pattern
                reset|1 -1|found `-1`
                cf|NODES: nodes = 2 inputs = 3 outputs = 2 output node is 2|`outputs` is 2
                """.lines().map(line -> line.split("\\|", -1)).map(fault -> DynamicTest.dynamicTest(fault[1], () -> {
            var project = new ReadTlearnTest();
            project.write("p." + fault[0], "\n" + fault[1]);
            project.assertRefused(READ, "in p." + fault[0] + ", line 2", fault[2]);
        }));
    }

    @Test
    void weightsHaveARowForEachSender() {
        String weights =
                "NETWORK CONFIGURED BY TLEARN\n# weights after 9 sweeps\n# WEIGHTS\n# TO NODE 1\n1 2 3 4 5\n# TO NODE 2\n6 7 8 9 10";
        write("p.wts", weights);
        assertPrints("true", "same(read_tlearn_weights(\"p.wts\", \"i1-i2\", \"1-2\"), [[2, 7], [3, 8]])");
        assertPrints("true", "same(read_tlearn_weights(\"p.wts\", \"1,0,i2\", 2), [[6], [8], [9]])");
        assertRefused("read_tlearn_weights(\"p.wts\", \"i3\", 1)", "not within i1 to i2", "2 inputs and 2 nodes");
        write("p.wts", weights.replace(" 10", ""));
        assertRefused("read_tlearn_weights(\"p.wts\", 0, 1)", "line 7", "node 2 has 4 weights, but node 1 has 5");
    }
}
