package hrn.builtins;

import static hrn.data.Literals.csv;
import static hrn.data.Literals.list;
import static hrn.data.None.NONE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import hrn.data.Table;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Expected values are from R 4.5.3's qnorm. */
class MeasureBuiltinsTest extends AnalysisCalls {
    @Test
    void accuracyAndRmsReadOnlyTheirColumns() {
        Table results = Table.lazy(2, List.of("correct", "error", "output"), position -> switch (position) {
            case 0 -> list(true, false);
            case 1 -> list(0.01, 0.07);
            default -> throw new AssertionError("read needlessly");
        });
        assertNumbers(list(call("accuracy", results), call("rms", results)), 0.5, 0.2);
    }

    @Test
    void accuracyAndRmsOfMissingValues() {
        assertEquals(NONE, call("accuracy", csv("correct")));
        assertEquals(NONE, call("rms", csv("error")));
        assertRefused("`correct` is `none` in row 2", "accuracy", csv("correct", "TRUE", "NA"));
        assertRefused(
                "the column `error` must hold squared errors, but its mean is negative", "rms", csv("error", "-1"));
    }

    @Test
    void aPerfectScoreIsFinite() {
        Table results = csv("expected,response", "1,1", "1,1", "1,1", "1,1", "0,0", "0,0", "0,0", "NA,NA");
        assertNumbers(call("dprime", results, 1, 0), 2.4319009459);
    }

    @Test
    void dprimeNeedsTargetsLuresAndResponses() {
        assertRefused(
                "d' needs targets, but no row has `expected` equal to \"yes\"",
                "dprime",
                csv("expected,response", "old,old", "no,no"));
        assertRefused(
                "d' needs lures, but no row has `expected` equal to \"no\"",
                "dprime",
                csv("expected,response", "yes,no"));
        assertRefused(
                "`response` is `none` in row 2, so it is neither right nor wrong",
                "dprime",
                csv("expected,response", "yes,no", "no,NA"));
        assertRefused("`yes` and `no` must differ, but both are \"no\"", "dprime", csv("expected,response"), "no");
    }

    @Test
    void luresWithoutAGroupAreShared() {
        Table results = csv(
                "position,expected,response",
                "2,yes,yes",
                "2,yes,yes",
                "1,yes,yes",
                "1,yes,blank",
                ",no,no",
                ",no,no",
                ",no,no",
                ",no,yes",
                ",no,blank",
                "3,blank,blank");
        Table groups = table("detection", results, "position");
        assertNumbers(
                pick(groups.row(0), groups.names().toArray(String[]::new)),
                1,
                2,
                1,
                1,
                5,
                2,
                3,
                1,
                1,
                0.5,
                0.4,
                0.21042839425,
                0.10521419712);
        assertNumbers(groups.column("dprime"), 0.21042839425, 1.1778499603);
        assertNumbers(groups.column("criterion"), 0.10521419712, -0.37849658593);
        assertEquals(list(call("dprime", results)), table("detection", results).column("dprime"));
    }

    @Test
    void luresAreSharedOnlyWithinTheirOtherGroups() {
        Table results = csv(
                "model,position,expected,response",
                "a,1,yes,yes",
                "a,2,yes,no",
                "a,2,no,no",
                "a,,no,no",
                "b,1,yes,yes",
                "c,,no,yes");
        Table groups = table("detection", results, list("model", "position"));
        assertEquals(list("a", "a", "b", "c"), groups.column("model"));
        assertEquals(list(1, 2, 0, 1), groups.column("lures"));
        assertEquals(list(0, 0, NONE, 1), groups.column("false_alarm_rate"));
        assertEquals(list(NONE, NONE), groups.column("dprime").select(new int[] {2, 3}));
    }
}
