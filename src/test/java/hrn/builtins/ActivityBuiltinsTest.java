package hrn.builtins;

import static hrn.data.Literals.columns;
import static hrn.data.Literals.csv;
import static hrn.data.Literals.list;
import static hrn.data.None.NONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hrn.analysis.Projection;
import hrn.analysis.Tree;
import hrn.base.Problem;
import hrn.data.Bool;
import hrn.data.Fielded;
import hrn.data.ListValue;
import hrn.data.Table;
import hrn.data.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/**
 * Expected values are from R 4.5.3 (prcomp, cancor, and lda in MASS 7.3.66), with each axis turned so that its largest
 * loading is positive, and from SciPy 1.18.1 (pdist, linkage, leaves_list, cut_tree).
 */
class ActivityBuiltinsTest extends AnalysisCalls {
    private static final double[][] HIDDEN = {
        {0.9, 0.1, 0.3}, {0.7, 0.2, 0.1}, {0.8, -0.1, 0.4}, {0.2, 0.6, 0.1}, {0.1, 0.8, -0.2},
        {0.3, 0.9, 0.2}, {0.6, 0.3, 0.3}, {-0.6, 0.1, 0.5}, {-0.8, -0.2, 0.9}, {-0.4, 0.3, 0.6}
    };
    private static final ListValue INPUTS = list("a", "a", "a", "a", "b", "b", "b", "c", "c", "c");
    private static final Table ACTIVITY = extended(pattern -> DoubleStream.empty());
    private static final Table POINTS =
            csv("h", "`[0,0]`", "`[1,0.2]`", "`[2.5,0]`", "`[4.4,1]`", "`[0.3,3]`", "`[7,2]`");

    @Test
    void orthogonalityOfMeanPatterns() {
        assertNumbers(call("orthogonality", ACTIVITY, "h"), 0.608424632329875);
        assertNumbers(call("orthogonality", csv("input,h", "a,`[1,0]`", "b,`[0,2]`"), "h"), 1);
        assertNumbers(call("orthogonality", csv("input,h", "a,`[1,3]`", "b,`[-2,-6]`"), "h"), 0);
        assertEquals(NONE, call("orthogonality", csv("input,h", "a,`[1,0]`", "b,`[0,0]`"), "h"));
    }

    @Test
    void principalComponents() {
        var pca = (Projection) call("pca", ACTIVITY, "h");
        assertEquals(List.of("input", "pc1", "pc2", "pc3"), pca.scores().names());
        assertNumbers(
                pick(pca, "sd", "variance"),
                0.63978378483,
                0.40657676458,
                0.12487700108,
                0.69350708244,
                0.28007191067,
                0.026421006888);
        assertNumbers(((ListValue) pca.field("loadings")).get(0), 0.91679244128, -0.341633223, 0.20682930296);
        assertNumbers(
                pca.scores().column("pc1").select(new int[] {0, 4, 8}), 0.62878545795, 0.20465824254, -1.1974833764);
        assertEquals("""
                a principal components analysis of 10 patterns
                axis  variance  cumulative      sd
                pc1     0.6935      0.6935  0.6398
                pc2     0.2801      0.9736  0.4066
                pc3     0.0264      1.0000  0.1249""", pca.show());
        assertEquals(
                "did you mean `variance`?",
                assertThrows(Problem.class, () -> pca.field("varience")).hint());
    }

    @Test
    void directionsWithoutVarianceGetNoAxis() {
        assertEquals(
                list("pc1", "pc2", "pc3"),
                result("pca", extended(h -> DoubleStream.of(0.1, h[0] + h[1])), "h")
                        .field("axes"));
        assertNumbers(
                pick(result("pca", csv("h", "`[1,-1,5]`", "`[-1,1,5]`"), "h"), "loadings", "variance"),
                Math.sqrt(0.5),
                -Math.sqrt(0.5),
                0,
                1);
        assertRefused(
                "`h` is the same in every row, so it has no principal components",
                "pca",
                csv("h", "`[0.1,2]`", "`[0.1,2]`", "`[0.1,2]`"),
                "h");
    }

    @Test
    void discriminantsAreScaledAsInMass() {
        var lda = (Projection) call("discriminants", ACTIVITY, "h", "input");
        assertNumbers(
                pick(lda, "variance", "correlations", "accuracy"),
                0.94162357614,
                0.058376423858,
                0.96106154398,
                0.65462410322,
                0.8);
        assertNumbers(((ListValue) lda.field("loadings")).get(0), 4.076263781, -0.26628332967);
        assertNumbers(lda.scores().column("ld1").select(new int[] {0, 4, 8}), 2.7522572898, 1.7415523533, -6.231973211);
        assertEquals(list("a", "a", "a", "b", "b", "b", "a", "c", "c", "c"), lda.field("predicted"));
        assertEquals(Optional.of("input"), lda.group());
        assertTrue(lda.show().endsWith("accuracy on these patterns: 0.8"));
    }

    @Test
    void discriminantsIgnoreCollinearAndConstantUnits() {
        var lda = (Projection) call("discriminants", extended(h -> DoubleStream.of(h[0] + h[1], 1)), "h", "input");
        assertNumbers(((ListValue) lda.field("loadings")).get(0), -2.3745350456, -1.6963065779);
        assertNumbers(lda.scores().column("ld1").select(new int[] {0, 8}), -2.7522572898, 6.231973211);
        assertEquals(List.of(), warnings);
    }

    @Test
    void discriminantsWarnOfASeparationTheyCannotScale() {
        var lda = (Projection) call("discriminants", ACTIVITY.select(new int[] {0, 1, 4, 5}), "h", "input");
        assertNumbers(lda.scores().column("ld1"), -6.313641498, -4.4566881162, 5.0137741308, 5.7565554835);
        assertEquals(List.of(), warnings);
        call("discriminants", ACTIVITY.select(new int[] {0, 1, 7, 8}), "h", "input");
        call("discriminants", extended(h -> DoubleStream.of(h[0] < 0 ? 1 : 0)), "h", "input");
        assertEquals(
                2,
                warnings.stream()
                        .filter(warning -> warning.endsWith("understate the separation"))
                        .count());
    }

    @Test
    void undefinedDiscriminantsAreRefused() {
        assertRefused(
                "`h` does not vary within the groups of `g`, so there is nothing to scale discriminants by",
                "discriminants",
                csv("g,h", "a,1", "b,2"),
                "h",
                "g");
        assertRefused(
                "no axis separates the groups of `g`: wherever `h` varies within them, their means are the same",
                "discriminants",
                csv("g,h", "a,0.1", "a,0.5", "b,0.2", "b,0.4"),
                "h",
                "g");
        assertRefused(
                "there must be at least 2 groups to compare, but `g` is always \"a\"",
                "discriminants",
                csv("g,h", "a,1", "a,2"),
                "h",
                "g");
    }

    @Test
    void eachLinkageMergesAsInSciPy() {
        assertNumbers(
                merges(POINTS, "average"),
                0,
                1,
                1.0198039027,
                2,
                6,
                2.0066372975,
                3,
                5,
                2.7856776554,
                4,
                7,
                3.2071172239,
                8,
                9,
                4.9946103715);
        assertNumbers(
                merges(POINTS, "single"),
                0,
                1,
                1.0198039027,
                2,
                6,
                1.513274595,
                3,
                7,
                2.1470910554,
                5,
                8,
                2.7856776554,
                4,
                9,
                2.8861739379);
        assertNumbers(
                merges(POINTS, "complete"),
                0,
                1,
                1.0198039027,
                2,
                3,
                2.1470910554,
                4,
                6,
                3.0149626863,
                7,
                8,
                4.5617978912,
                5,
                9,
                7.2801098893);
        assertNumbers(
                merges(POINTS, "ward"),
                0,
                1,
                1.0198039027,
                2,
                3,
                2.1470910554,
                4,
                6,
                3.3565855667,
                5,
                7,
                4.450093632,
                8,
                9,
                7.2755297631);
    }

    @Test
    void tiesBreakAsInSciPy() {
        Table square = csv("h", "`[0,0]`", "`[1,0]`", "`[0,1]`", "`[1,1]`", "`[0,0]`");
        assertNumbers(merges(square, "average"), 0, 4, 0, 1, 3, 1, 2, 5, 1, 6, 7, 1.2071067811865475);
    }

    @Test
    void scriptsSeeATreeCountedFromOne() {
        Fielded tree = result("cluster", POINTS, "h");
        assertEquals(list(4, 6, 5, 3, 1, 2), tree.field("order"));
        assertNumbers(
                pick(((Table) tree.field("merges")).row(1), "cluster", "left", "right", "height", "size"),
                8,
                3,
                7,
                2.0066372975,
                3);
        assertEquals(list(1, 1, 1, 2, 3, 2), table("cut_tree", tree, 3).column("group"));
        assertEquals(list(1, 2, 3, 4, 5, 6), table("cut_tree", tree, 6).column("group"));
        assertRefused("cannot make 7 groups from a tree of 6 patterns", "cut_tree", tree, 7);
    }

    @Test
    void labelKeepsRowsAndByAveragesThem() {
        assertEquals(INPUTS, result("cluster", ACTIVITY, "h", "input").field("labels"));
        assertEquals("""
                a cluster tree of 3 patterns
                (1.289)
                |- c
                `- (0.5777)
                   |- a
                   `- b""", call("cluster", ACTIVITY, "h", NONE, "input").show());
        assertRefused("`cluster` takes `label` or `by`, not both", "cluster", ACTIVITY, "h", "input", "input");
    }

    @Test
    void refusesWhatIsNoActivity() {
        assertRefused("`input` must hold patterns of activity, but row 1 has the text \"a\"", "pca", ACTIVITY, "input");
        assertRefused("`h` has 2 units in row 1, but 1 in row 2", "pca", csv("h", "`[1,2]`", "[1]"), "h");
        assertRefused("there are no patterns to analyse, as the table has no rows", "pca", csv("h"), "h");
        assertRefused("the numbers in `h` are too large to analyse", "pca", csv("h", "1e200", "0"), "h");
        assertRefused(
                "the table already has a column `pc1`, which is the name of an axis",
                "pca",
                csv("h,pc1", "1,1", "0,0"),
                "h");
        assertRefused("`cluster` needs at least 2 patterns, but there is only one", "cluster", csv("h", "1"), "h");
        assertRefused(
                "there are 5,001 patterns to cluster, and the limit is 5,000",
                "cluster",
                columns("h", ListValue.ofNumbers(new double[5001])),
                "h");
    }

    @Test
    void poolingSubjectsDrawsAWarning() {
        call("pca", csv("subject,h", "a,1", "b,2"), "h");
        assertEquals(
                List.of("this pools `h` over 2 subjects, whose units do not correspond; `where` can choose one"),
                warnings);
    }

    /** Patterns of 0 and 1 are full of ties, repeats and constant units, and may have more units than rows. */
    @Property(seed = "1", tries = 100)
    void componentsKeepEveryDistance(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 30) int rows,
            @ForAll @IntRange(min = 1, max = 30) int units) {
        var random = new Random(seed);
        Table table = columns(
                "h",
                ListValue.generate(
                        rows,
                        row -> ListValue.generate(
                                units, unit -> Bool.of(unit == 0 ? row == 0 : random.nextInt(5) == 0))));
        var pca = (Projection) call("pca", table, "h");
        Table turned = columns(
                "h",
                ListValue.generate(
                        rows, row -> pick(pca.scores().row(row), pca.axes().toArray(String[]::new))));
        assertNumbers(
                result("cluster", turned, "h", NONE, NONE, "single").field("heights"),
                numbers(result("cluster", table, "h", NONE, NONE, "single").field("heights")));
    }

    @Property(seed = "1", tries = 30)
    void discriminantsIgnoreHowUnitsAreMixed(@ForAll long seed) {
        double[] mix = new Random(seed).doubles(4, -3, 3).toArray();
        Table mixed = extended(h -> DoubleStream.of(mix[0] * h[0] + mix[1] * h[2] + mix[2], mix[3] * h[1]));
        assertNumbers(
                pick(result("discriminants", mixed, "h", "input"), "correlations", "accuracy"),
                0.96106154398,
                0.65462410322,
                0.8);
    }

    private Value merges(Table table, String linkage) {
        var tree = (Tree) call("cluster", table, "h", NONE, NONE, linkage);
        return ListValue.of(tree.merges().stream()
                .map(merge -> list(merge.left(), merge.right(), merge.height()))
                .toList());
    }

    private static Table extended(Function<double[], DoubleStream> moreUnits) {
        return columns(
                "input",
                INPUTS,
                "h",
                ListValue.generate(
                        HIDDEN.length,
                        row -> ListValue.ofNumbers(
                                DoubleStream.concat(Arrays.stream(HIDDEN[row]), moreUnits.apply(HIDDEN[row]))
                                        .toArray())));
    }
}
