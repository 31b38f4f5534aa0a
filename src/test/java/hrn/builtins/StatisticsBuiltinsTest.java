package hrn.builtins;

import static hrn.data.Literals.columns;
import static hrn.data.Literals.csv;
import static hrn.data.Literals.fields;
import static hrn.data.Literals.list;
import static hrn.data.None.NONE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hrn.data.ListValue;
import hrn.data.Num;
import hrn.data.RecordValue;
import hrn.data.Table;
import hrn.data.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Expected values are from R 4.5.3 (mean, sd, median), and SciPy for the interval. */
class StatisticsBuiltinsTest extends AnalysisCalls {
    @Test
    void describesAList() {
        ListValue xs = list(2.1, 2.5, 1.9, 3.2, 2.5);
        assertNumbers(list(call("mean", xs), call("sd", xs), call("median", xs)), 2.44, 0.49799598392, 2.5);
        assertNumbers(call("median", list(list(4, 1), list(9, 2))), 3);
        assertNumbers(call("mean", list(true, false, true, true)), 0.75);
        assertNumbers(list(call("min", list(0, list(3, -2))), call("max", list(0, list(3, -2)))), -2, 3);
    }

    @Test
    void sumsAccurately() {
        assertEquals(new Num(1), call("mean", list(1e100, 3, -1e100)));
        assertEquals(new Num(0.1), call("mean", list(0.1, 0.1, 0.1)));
        assertEquals(new Num(0), call("sd", list(0.1, 0.1, 0.1)));
        assertEquals(new Num(1), call("sd", list(1e12 + 1, 1e12 + 2, 1e12 + 3)));
    }

    @Test
    void tooFewValuesGiveNone() {
        for (String name : List.of("mean", "sd", "median", "min", "max")) {
            assertEquals(NONE, call(name, list()));
        }
        assertEquals(NONE, call("sd", list(3)));
    }

    @Test
    void refusesWhatIsNoNumber() {
        assertEquals(
                "to leave it out, write `xs[xs != none]`",
                assertRefused("`mean` found `none` among the values", "mean", list(1, NONE)));
        assertRefused("`max` needs numbers, but found the text \"a\"", "max", list("a"));
        assertRefused("the column `x` must hold numbers, but it has the text \"a\"", "summary", csv("x", "a"), "x");
    }

    @Test
    void summaryCountsSubjects() {
        Table summary =
                table("summary", csv("subject,score", "1,1", "3,8", "1,2", "2,4", "1,3", "3,10", "4,NA"), "score");
        assertArrayEquals(
                new double[] {3, 5, 3.6055513, -3.9566859, 13.9566859},
                numbers(pick(summary, "n", "mean", "sd", "lower", "upper")),
                1e-7);
        assertEquals(List.of("left out 1 row where `score` is `none`"), warnings);
    }

    @Test
    void summaryOrdersGroupsAndKeepsEmptyOnes() {
        Table results = csv("model,length,d", "SRN,NA,1", "HRN,10,2", "SRN,9,NA", "HRN,9,4", "SRN,10,5");
        assertEquals(
                csv(
                        "model,length,n,mean,sd,lower,upper",
                        "SRN,9,0,,,,",
                        "SRN,10,1,5,,,",
                        "SRN,NA,1,1,,,",
                        "HRN,9,1,4,,,",
                        "HRN,10,1,2,,,"),
                call("summary", results, "d", list("model", "length")));
    }

    @Test
    void summaryOfNoRows() {
        assertEquals(csv("n,mean,sd,lower,upper", "0,,,,"), call("summary", csv("g,d"), "d"));
        assertEquals(csv("g,n,mean,sd,lower,upper"), call("summary", csv("g,d"), "d", "g"));
    }

    @Test
    void summaryRefusesWhatItWouldHaveToGuess() {
        assertRefused(
                "cannot group by `n`, because the result has a column of that name",
                "summary",
                csv("n,d", "1,2"),
                "d",
                "n");
        assertRefused(
                "`subject` is `none` in row 2, so it cannot be averaged within a subject",
                "summary",
                csv("subject,d", "1,2", "NA,3"),
                "d");
    }

    @Property(seed = "1", tries = 30)
    void eachGroupOfASummaryIsTheRowsThatWhereFinds(@ForAll @IntRange(min = 1, max = 400) int levels) {
        var random = new Random(levels);
        IntFunction<Value> level = row -> new Num(random.nextInt(levels));
        Table results = columns(
                "a",
                ListValue.generate(600, level),
                "b",
                ListValue.generate(600, level),
                "x",
                ListValue.generate(600, level));
        Table summary = table("summary", results, "x", list("a", "b"));
        double previous = -1;
        for (int i = 0; i < summary.rowCount(); i++) {
            RecordValue row = summary.row(i);
            Table rows = table("where", results, fields("a", row.field("a"), "b", row.field("b")));
            assertEquals(call("mean", rows.column("x")), row.field("mean"));
            double place = numbers(row.field("a"))[0] * levels + numbers(row.field("b"))[0];
            assertTrue(place > previous);
            previous = place;
        }
        assertEquals(600, Arrays.stream(summary.column("n").numbers()).sum());
    }
}
