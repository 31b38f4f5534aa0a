package hrn.data;

import static hrn.data.Literals.columns;
import static hrn.data.Literals.csv;
import static hrn.data.Literals.fields;
import static hrn.data.Literals.list;
import static hrn.data.None.NONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import hrn.base.Problem;
import java.nio.charset.StandardCharsets;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class CsvTest {
    @Test
    void writesWhatROrPandasReads() {
        Table table = columns(
                "model", list(new Literals.Definition("HRN"), NONE),
                "d", list(0.1 + 0.2, -3),
                "old", list(true, false),
                "list", list(list("a", 1e21), fields("x", NONE)));
        assertEquals("""
                model,d,old,list
                "HRN",0.30000000000000004,TRUE,"[""a"",1.0e21]"
                NA,-3,FALSE,"{""x"":null}"
                """, written(table));
    }

    @Test
    void marksTextThatWouldPassForAFormulaOrAList() {
        Table table = columns("=x", list("=1+1", "-ing", "'@a", "[1]", "[pause]", "'tis", "NA", ""));
        assertEquals(
                "\"'=x\"\n\"'=1+1\"\n\"'-ing\"\n\"''@a\"\n\"'[1]\"\n\"[pause]\"\n\"'tis\"\n\"NA\"\n\"\"\n",
                written(table));
        assertEquals(table, csv(written(table)));
    }

    @Test
    void aMixedColumnBecomesTextWithAWarning() {
        Table table = columns("x", list(1, "a", NONE, true, list(1, 2)), "y", list(1, 2, 3, 4, NONE));
        assertEquals(list("1", "a", NONE, "TRUE", "[1,2]"), csv(written(table)).column("x"));
        assertEquals(
                List.of("the column `x` mixes kinds of value, so the file has them all as text"), Csv.warnings(table));
    }

    @Test
    void refusesACodingEvenInsideAList() {
        var coding = new Coding(list("a"), new Coding.Localist(1, 0));
        Problem problem = assertThrows(Problem.class, () -> Csv.write(columns("c", list(list(fields("k", coding))))));
        assertEquals("the column `c` holds a coding, which cannot go in a CSV file", problem.reason());
    }

    @Test
    void readsFilesFromOtherPrograms() {
        assertEquals(
                columns(
                        "row_name",
                        list("1", "2", "3"),
                        "rt",
                        list(0.5, NONE, NONE),
                        "old",
                        list(true, false, NONE),
                        "word",
                        list("7", "cat", NONE)),
                csv("\uFEFF``,`rt`, old ,word\r\n\r\n`1`, .5 ,True,7\r`2`,NaN,false,cat\n  \n`3`,,NA,NA\n\n"));
    }

    @Test
    void keepsLongIdentifiersAndLookalikesAsText() {
        assertEquals(
                columns(
                        "id",
                        list("12345678901234567891", "2"),
                        "sex",
                        list("F", "T"),
                        "code",
                        list("1d", "0x1"),
                        "word",
                        list("nan", "cat"),
                        "idea",
                        list("infinity", "zero")),
                csv("id,sex,code,word,idea", "12345678901234567891,F,1d,nan,infinity", "2,T,0x1,cat,zero"));
    }

    @Test
    void anEmptyFileIsAnEmptyTable() {
        assertEquals(columns(), csv(written(columns())));
    }

    @Test
    void refusesWhatItMightMisread() {
        assertRefused("line 5: this row has 1 value, but line 1 names 2 columns", "a,b", "`x", "y`,2", "", "3");
        assertRefused("line 2: this row has 3 values, but line 1 names 2 columns", "a,b", "1,2,3");
        assertRefused("line 1: two columns are named `a`", "a,b,a");
        assertRefused("line 1: column 3 has no name", "a,b,", "1,2,3");
        assertRefused("line 3: a quote is not closed, or something follows the closing quote", "a", "1", "`x", "y");
        assertRefused("line 2: a quote is not closed, or something follows the closing quote", "a", "`x`y");
        assertRefused("line 2: there is a space before an opening quote", "a,b", "1, `x`");
        assertRefused("line 3: -Inf is too large to be a number", "a", "1", "-Inf");
        assertRefused("line 2: 1e999 is too large to be a number", "a", "1e999");
    }

    @Property(seed = "1", tries = 400)
    void whatIsWrittenReadsBack(@ForAll("tables") Table table) {
        assertEquals(table, Csv.read(new DataFile("data.csv", written(table)), CsvOptions.DEFAULT, warning -> {}));
    }

    @Provide
    Arbitrary<Table> tables() {
        Arbitrary<String> strings = Arbitraries.of(
                        "", "007", "true", "NA", "[1]", "{}", "'", "\"", ",", ";", "=", "-", "\t", "\r", "\n", " ", "#",
                        "\uFEFF", "β", "😀", "Inf", "\\")
                .list()
                .ofMaxSize(3)
                .map(parts -> String.join("", parts));
        Arbitrary<Value> texts = strings.map(Text::new);
        Arbitrary<Value> numbers = Arbitraries.oneOf(
                        Arbitraries.longs().map(Double::longBitsToDouble).filter(Double::isFinite),
                        Arbitraries.longs().map(Long::doubleValue))
                .map(Num::new);
        Arbitrary<Value> booleans = Arbitraries.of(Bool.TRUE, Bool.FALSE);
        Arbitrary<Value> none = Arbitraries.just(NONE);
        Arbitrary<Value> lists = Arbitraries.oneOf(texts, numbers, booleans, none)
                .list()
                .ofMaxSize(3)
                .map(ListValue::of);
        Arbitrary<Value> records = Arbitraries.maps(strings, lists).ofMaxSize(2).map(RecordValue::of);
        return Combinators.combine(
                        strings.filter(name -> !name.isEmpty()),
                        Arbitraries.integers().between(0, 4))
                .flatAs((name, rows) -> Arbitraries.of(texts, numbers, booleans, Arbitraries.oneOf(lists, records))
                        .flatMap(cells ->
                                Arbitraries.oneOf(cells, cells, none).list().ofSize(rows))
                        .map(ListValue::of)
                        .list()
                        .ofMinSize(1)
                        .ofMaxSize(2)
                        .map(made -> made.size() == 1
                                ? columns(name, made.get(0))
                                : columns(name, made.get(0), "other", made.get(1))));
    }

    private static String written(Table table) {
        return new String(Csv.write(table), StandardCharsets.UTF_8);
    }

    private static void assertRefused(String reason, String... lines) {
        assertEquals(
                "in data.csv, " + reason,
                assertThrows(Problem.class, () -> csv(lines)).reason());
    }
}
