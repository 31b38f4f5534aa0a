package hrn.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTimeout;

import hrn.base.Limits;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class NestingTest {
    private static final int HUGE = 50_000;
    private static final String BRACKETS = "brackets and blocks are nested more than 100 deep here";
    private static final String OPERATIONS = "this expression chains more than 2,000 operations";

    @Test
    void bracketsBlocksAndTextsNestToTheLimit() throws Exception {
        for (List<String> pair : List.of(
                List.of("(", ")"),
                List.of("f(", ")"),
                List.of("[", "]"),
                List.of("if a {\n", "\n}"),
                List.of("\"{", "}\""))) {
            IntFunction<String> nested =
                    depth -> pair.get(0).repeat(depth) + "1" + pair.get(1).repeat(depth);
            assertEquals(List.of(), reasons(nested.apply(100)));
            assertEquals(List.of(BRACKETS), reasons(nested.apply(101)));
            assertEquals(List.of(BRACKETS), reasons(nested.apply(HUGE)));
        }
        assertEquals(List.of(BRACKETS), reasons("(".repeat(HUGE)));
    }

    @Test
    void chainsOfOperationsStopAtTheLimit() throws Exception {
        for (String link : List.of("-", "not ", "1 + ", "2 ^ ", "x.", "if a then b else ")) {
            assertEquals(List.of(), reasons("y = " + link.repeat(1_999) + "x"), link);
            assertEquals(List.of(OPERATIONS), reasons("y = " + link.repeat(2_000) + "x"), link);
            assertEquals(List.of(OPERATIONS), reasons("y = " + link.repeat(HUGE) + "x"), link);
        }
    }

    @Test
    void chainsOfBranchesStopAtTheLimit() throws Exception {
        assertEquals(List.of(), reasons("if a {} else ".repeat(1_999) + "{}"));
        assertEquals(
                List.of("this `if` leads through more than 2,000 branches"),
                reasons("if a {} else ".repeat(HUGE) + "{}"));
    }

    @Test
    void longScriptsAndManyMistakesAreQuick() {
        assertTimeout(Duration.ofSeconds(30), () -> {
            assertEquals(List.of(), reasons("x = [" + "-1 + f(2), ".repeat(HUGE) + "]"));
            assertEquals(HUGE, reasons("x = f(1\n".repeat(HUGE)).size());
        });
    }

    private static List<String> reasons(String text) throws Exception {
        var parsing = new FutureTask<>(() -> Trees.parse(text));
        new Thread(null, parsing, "parser", Limits.STACK_BYTES).start();
        return parsing.get().mistakes().stream().map(Diagnostic::reason).toList();
    }
}
