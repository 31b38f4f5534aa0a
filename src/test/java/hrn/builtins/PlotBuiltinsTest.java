package hrn.builtins;

import static hrn.builtins.PlotCalls.plot;
import static hrn.builtins.PlotCalls.rows;
import static hrn.builtins.PlotCalls.toValue;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hrn.analysis.Projection;
import hrn.analysis.Summary;
import hrn.analysis.Tree;
import hrn.base.Problem;
import hrn.data.ListValue;
import hrn.data.None;
import hrn.data.Num;
import hrn.data.RecordValue;
import hrn.data.Table;
import hrn.data.Value;
import hrn.report.Event;
import hrn.report.Look;
import hrn.report.XyChart;
import hrn.report.XyChart.Mark;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlotBuiltinsTest {
    private static final Table RESULTS = rows(
            "model length subject dprime train",
            96,
            i -> List.of(i % 2 == 0 ? "SRN" : "HRN", 8 + i / 2 % 4, "s" + i % 48, i % 2 * 2 + i % 7 / 10.0, i % 5));
    private static final Value MATRIX = toValue(List.of(List.of(1, -2, 0), List.of(0.5, 2, -1)));
    private static final Tree TREE =
            new Tree(List.of("a", "b", "c"), List.of(new Tree.Merge(0, 2, 1), new Tree.Merge(1, 3, 4)));
    private static final List<String> MARKUP =
            List.of("<b>", "R&D", "$x$", "\\(a\\)", "<a href=\"u\">v</a>", "{x}", "β", "first");

    @Test
    void drawsTheMeansAndIntervalsThatSummaryGives() {
        List<Mark> marks =
                chart(RESULTS, "x", "length", "y", "dprime", "color", "model").marks();
        List<Summary.Row> summary =
                Summary.of(RESULTS, "dprime", List.of("model", "length")).rows();
        assertEquals(
                summary.stream()
                        .map(row -> new Mark(
                                0,
                                row.key().get(0).show().equals("SRN") ? 0 : 1,
                                ((Num) row.key().get(1)).value(),
                                row.mean().orElseThrow(),
                                row.lower().orElseThrow(),
                                row.upper().orElseThrow(),
                                ""))
                        .toList(),
                marks);
    }

    @Test
    void theKindFollowsFromTheColumns() {
        assertEquals(
                XyChart.Style.LINE, chart(RESULTS, "x", "length", "y", "dprime").style());
        assertEquals(
                XyChart.Style.BAR, chart(RESULTS, "x", "model", "y", "dprime").style());
        assertEquals(XyChart.Style.HISTOGRAM, chart(RESULTS, "x", "dprime").style());
        assertEquals(
                List.of(48.0, 48.0),
                chart(RESULTS, "x", "model").marks().stream().map(Mark::y).toList());
        assertEquals(
                96,
                chart(RESULTS, "x", "length", "y", "dprime", "kind", "scatter")
                        .marks()
                        .size());
        assertEquals(
                2,
                chart(RESULTS, "x", "length", "y", List.of("dprime", "train"))
                        .groups()
                        .parts());
    }

    @Test
    void aPictureIsNamedAfterItsDataAndThenShown() {
        PlotCalls call = plot(RESULTS, "x", "length", "y", "dprime", "width", 500, "height", 300);
        assertEquals("results.svg", call.shown().name());
        assertEquals(call.shown().svg(), new String(call.file(), StandardCharsets.UTF_8));
        assertTrue(call.shown().svg().contains("width=\"500\" height=\"300\" viewBox=\"0 0 500 300\""));
    }

    @Test
    void panelsAndColoursComeInTheOrderOfSummary() {
        List<String> words = plot(RESULTS, "x", "train", "y", "dprime", "color", "model", "panel", "length")
                .words();
        assertEquals(
                List.of("length = 8", "length = 9", "length = 10", "length = 11", "SRN", "HRN"),
                words.stream().filter(word -> word.matches("length.*|.RN")).toList());
    }

    @Test
    void noneIsLeftOutAndCounted() {
        Table gaps = rows("x y", 6, i -> List.of(i == 0 ? None.NONE : i, i > 3 ? None.NONE : i));
        for (String kind : List.of("line", "bar", "scatter")) {
            assertEquals(
                    List.of("left out 1 row where `x` is `none`", "left out 2 rows where `y` is `none`"),
                    plot(gaps, "x", "x", "y", "y", "kind", kind).warnings());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"svg", "png", "pdf"})
    void everyThreadWritesTheSameBytes(String ending) {
        long different = IntStream.range(0, 3)
                .parallel()
                .mapToObj(i -> plot(RESULTS, "x", "length", "y", "dprime", "color", "model", "file", "a." + ending)
                        .file())
                .map(ByteBuffer::wrap)
                .distinct()
                .count();
        assertEquals(1, different);
    }

    @Test
    void markupStaysText() throws IOException {
        Table table = rows("name y", MARKUP.size(), i -> List.of(MARKUP.get(i), i));
        PlotCalls call = plot(
                table,
                "x",
                "name",
                "y",
                "y",
                "kind",
                "scatter",
                "color",
                "name",
                "label",
                "name",
                "title",
                String.join(" ", MARKUP),
                "file",
                "A.PDF");
        MARKUP.forEach(text -> assertEquals(3, Collections.frequency(call.words(), text), text));
        assertTrue(plot(table, "x", "y", "panel", "name").words().containsAll(MARKUP));
        try (var pdf = Loader.loadPDF(call.file())) {
            assertTrue(new PDFTextStripper().getText(pdf).contains(String.join(" ", MARKUP)));
        }
    }

    @Test
    void aPngIsAtPrintResolutionOnWhite() throws IOException {
        byte[] file = plot(MATRIX, "width", 384, "height", 288, "file", "m.png").file();
        var image = ImageIO.read(new ByteArrayInputStream(file));
        assertEquals(
                List.of(1200, 900, 0xffffffff), List.of(image.getWidth(), image.getHeight(), image.getRGB(1199, 899)));
        assertTrue(Arrays.stream(image.getRGB(0, 0, 1200, 900, null, 0, 1200)).anyMatch(rgb -> rgb == 0xffb2182b));
    }

    @Test
    void projectionsSayHowMuchVarianceEachAxisHas() {
        Table scores = rows("CD1 CD2 CD3 step", 9, i -> List.of(i, i % 4, i % 2, "step " + i % 3));
        var projection = new Projection(
                scores,
                List.of("CD1", "CD2", "CD3"),
                ListValue.ofNumbers(0.6125, 0.3, 0.0875),
                Optional.of("step"),
                RecordValue.EMPTY);
        assertTrue(plot(projection).words().containsAll(List.of("CD1 (61.2% of variance between groups)", "step 2")));
        Look look = chart(projection, "y", 1).look();
        assertEquals("CD2 CD1", look.xLabel().substring(0, 4) + look.yLabel().substring(0, 3));
        var oneAxis =
                new Projection(scores, List.of("CD1"), ListValue.ofNumbers(1), Optional.of("step"), RecordValue.EMPTY);
        assertEquals(XyChart.Style.HISTOGRAM, chart(oneAxis).style());
        refused("there is no axis 4", projection, "x", 4);
    }

    @Test
    void everyLeafOfALargeTreeIsNamed() {
        List<String> labels = IntStream.range(0, 200).mapToObj(i -> "leaf " + i).toList();
        List<Tree.Merge> chain = IntStream.range(1, 200)
                .mapToObj(i -> new Tree.Merge(i == 1 ? 0 : 198 + i, i, i))
                .toList();
        assertTrue(plot(new Tree(labels, chain)).words().containsAll(labels));
    }

    @Test
    void aColumnOfActivityIsAHeatMapWithARowForEachStep() {
        Table trace = rows("input hidden", 40, i -> List.of("w" + i % 2, List.of(i, -1, 0)));
        assertEquals(
                20,
                Collections.frequency(
                        plot(trace, "y", "hidden", "label", "input").words(), "w1"));
    }

    @Test
    void manyRowsMakeASmallFile() {
        Table many = rows("x y", 100_000, i -> List.of(i, i * 7919 % 13));
        for (String kind : List.of("line", "scatter")) {
            assertTrue(plot(many, "x", "x", "y", "y", "kind", kind).file().length < 1_000_000, kind);
        }
    }

    @Test
    void sketches() {
        assertEquals(
                """
                y
                4 + x.                      .o
                  |   ....              ....
                  |       .....    .....
                2 +            ..x.
                  |       .....    .....
                  |   ....              ....
                0 + o.                      .x
                  +-+------------+-----------+-
                    0            1           2
                               x
                g:  o g0  x g1
                """,
                sketch(plot(
                        rows("x y g", 6, i -> List.of(i / 2, i % 2 == 0 ? i : 4 - i / 2 * 2, "g" + i % 2)),
                        "x",
                        "x",
                        "y",
                        "y",
                        "color",
                        "g")));
        assertEquals("""
                count
                3 +       #######
                  |       #######
                  |       #######
                2 +       #######
                  |       #######
                1 + #############      ######
                  | #############      ######
                0 + #############      ######
                  +----------+------------+----
                             2            4
                            results
                """, sketch(plot(toValue(List.of(1, 2, 2, 2, 4)))));
        assertEquals("""
                 in |+++ === ...
                out |+++ ### ---
                     +---+---+---
                     1   2   3
                from -2 to 2:  = - . + #
                """, sketch(plot(MATRIX, "rows", List.of("in", "out"), "kind", "hinton")));
        assertEquals("""
                b ----------------------------+
                                              |
                a -------+                    |
                         +--------------------+
                c -------+
                  +-------------+-------------+-
                  0             2             4
                """, sketch(plot(TREE)));
    }

    @Test
    void mistakesAreExplained() {
        refused("a picture's file must end in `.svg`, `.png` or `.pdf`, but it is \"a.jpg\"", MATRIX, "file", "a.jpg");
        refused("there is nothing to plot, because this table has no rows", RESULTS.select(new int[0]), "x", "length");
        refused("there is nothing to plot, because this list is empty", ListValue.EMPTY);
        refused(
                "there is nothing to plot, because `y` is `none` in every row",
                rows("y", 2, i -> List.of(None.NONE)),
                "y",
                "y");
        refused("this table has no column `lenght`", RESULTS, "x", "lenght", "y", "dprime");
        refused(
                "the column `model` must hold numbers, but it has the text \"SRN\"",
                RESULTS,
                "x",
                "length",
                "y",
                "model");
        refused("`label` does not apply to a plot of lines", RESULTS, "x", "length", "y", "dprime", "label", "model");
        refused("`color` does not apply to a tree", TREE, "color", "model");
        refused("`kind = \"scatter\"` needs a column for `y`", RESULTS, "x", "length", "kind", "scatter");
        refused("`rows` has 1 name, but the matrix has 2 rows", MATRIX, "rows", List.of("a"));
        refused(
                "the rows of this matrix differ in length: row 1 has 1 number, but row 2 has 2",
                toValue(List.of(List.of(1), List.of(1, 2))));
        refused(
                "a plot has room for 48 panels, but `x` has 50 different values",
                rows("x", 50, List::of),
                "x",
                "x",
                "panel",
                "x");
        refused(
                "`y_limits` must be two numbers with the lower first, such as [0, 1], but it is a list of 2 numbers",
                RESULTS,
                "x",
                "dprime",
                "y_limits",
                List.of(1, 0));
    }

    @Property(tries = 150, seed = "1")
    void anyTableGivesAWellFormedPictureOrAProblem(@ForAll long seed, @ForAll String text) throws Exception {
        var random = new Random(seed);
        double scale = pick(random, 0.0, 1.0, 1.0, 1e-9, 1e-310, 1e20, 4e307);
        double offset = pick(random, 0.0, 0.0, -3.0, 1e12);
        Table table = rows(
                "a b text flag",
                pick(random, 1, 2, 30),
                i -> List.of(
                        offset + scale * random.nextInt(4),
                        random.nextInt(9) == 0 ? None.NONE : offset + scale * random.nextDouble(),
                        text + random.nextInt(3),
                        random.nextBoolean()));
        Object[] options = {
            "x",
            pick(random, "a", "a", "b", "text", "flag"),
            "y",
            pick(random, "a", "b", "flag", None.NONE),
            "color",
            pick(random, "text", "b", None.NONE),
            "panel",
            pick(random, "text", None.NONE, None.NONE),
            "kind",
            pick(random, "line", "bar", "scatter", None.NONE, None.NONE),
            "title",
            text,
            "y_limits",
            pick(random, List.of(0.5, 0.6), None.NONE, None.NONE)
        };
        Event.Shown shown;
        try {
            shown = plot(table, options).shown();
        } catch (Problem problem) {
            assertTrue(problem.reason().matches(".*(needs a column|nothing to plot|too large).*"), problem.reason());
            return;
        }
        var svg = new ByteArrayInputStream(shown.svg().getBytes(StandardCharsets.UTF_8));
        assertEquals(
                "svg",
                DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(svg)
                        .getDocumentElement()
                        .getTagName());
        assertFalse(shown.svg().contains("NaN") || shown.svg().contains("Infinity"));
        int columns = random.nextInt(100);
        int height = random.nextInt(40);
        List<String> lines = shown.sketch().draw(columns, height).lines().toList();
        assertTrue(lines.size() <= height
                && lines.stream().allMatch(line -> line.codePointCount(0, line.length()) <= columns));
    }

    @SafeVarargs
    private static <T> T pick(Random random, T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static XyChart chart(Value data, Object... options) {
        return (XyChart) new PlotRequest(PlotCalls.with(data, options)).picture();
    }

    private static String sketch(PlotCalls call) {
        return call.shown().sketch().draw(32, 12) + "\n";
    }

    private static void refused(String reason, Value data, Object... options) {
        assertEquals(
                reason, assertThrows(Problem.class, () -> plot(data, options)).reason());
    }
}
