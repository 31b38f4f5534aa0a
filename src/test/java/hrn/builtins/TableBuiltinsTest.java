package hrn.builtins;

import static hrn.data.Literals.columns;
import static hrn.data.Literals.csv;
import static hrn.data.Literals.fields;
import static hrn.data.Literals.list;
import static hrn.data.None.NONE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import hrn.data.ListValue;
import hrn.data.Literals;
import hrn.data.Table;
import hrn.data.Value;
import org.junit.jupiter.api.Test;

class TableBuiltinsTest extends AnalysisCalls {
    private static final Value HRN = new Literals.Definition("HRN");
    private static final Table RESULTS = columns(
            "id", list(1, 2, 3),
            "model", list(HRN, "HRN", "SRN"),
            "decay", list(0.1 + 0.2, 0.5, NONE),
            "input", list(list(1, -1), list(1, 1), list(-1, 1)));

    @Test
    void buildsFromRecordsOrColumns() {
        assertEquals(csv("a,b", "1,NA", "2,x"), call("table", list(fields("a", 1), fields("b", "x", "a", 2))));
        assertEquals(csv("b,a", "x,1", "x,2"), call("table", NONE, fields("b", "x", "a", list(1, 2))));
        assertEquals(csv("a", "1"), call("table", NONE, fields("a", 1)));
        assertEquals(list("a", "b"), call("columns", csv("a,b")));
    }

    @Test
    void refusesWhatIsNoTable() {
        assertRefused("`a` has 2 values, but `b` has 1", "table", NONE, fields("a", list(1, 2), "b", list(1)));
        assertRefused("each row of a table must be a record, but one is the number 1", "table", list(1));
        assertRefused("`table` takes a list of records or named columns, not both", "table", list(), fields("a", 1));
    }

    @Test
    void whereMatchesNamesNearNumbersChoicesAndNone() {
        assertEquals(list(1, 2), ids("model", "HRN"));
        assertEquals(list(1), ids("model", HRN, "decay", 0.3));
        assertEquals(list(2, 3), ids("decay", list(0.5, NONE)));
        assertEquals(list(), ids("id", 7));
        assertEquals(list(), ids("id", NONE));
        assertEquals(list(), ids("model", list()));
    }

    @Test
    void whereMatchesAWholeListInAColumnOfLists() {
        assertEquals(list(1), ids("input", list(1, -1)));
        assertEquals(list(2, 3), ids("input", list(list(1, 1), list(-1, 1))));
    }

    @Test
    void whereRefusesWhatCouldNeverMatch() {
        assertEquals(
                "did you mean \"HRN\"?",
                assertRefused(
                        "the column `model` never has the text \"hrn\"", "where", RESULTS, fields("model", "hrn")));
        assertEquals(
                "it has 1, 2 and 3",
                assertRefused("the column `id` never has the text \"1\"", "where", RESULTS, fields("id", "1")));
        assertRefused("the column `model` never has the number 1", "where", RESULTS, fields("model", list("SRN", 1)));
        assertRefused("this table has no column `modle`", "where", RESULTS, fields("modle", HRN));
    }

    @Test
    void uniqueKeepsTheFirstOfEach() {
        assertEquals(list(2, HRN, NONE, 0.3), call("unique", list(2, HRN, NONE, 0.3, "HRN", 2, 0.1 + 0.2)));
        assertEquals(list(), call("unique", list()));
    }

    @Test
    void writesAndReadsBack() {
        call("write_csv", columns("x", list(1, "a")), "x.csv");
        assertEquals(columns("x", list("1", "a")), call("read_csv", "x.csv"));
        assertEquals(1, warnings.size());
    }

    private ListValue ids(Object... conditions) {
        return table("where", RESULTS, fields(conditions)).column("id");
    }
}
