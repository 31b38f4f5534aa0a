package hrn.builtins;

import static hrn.data.Literals.columns;
import static hrn.data.Literals.csv;
import static hrn.data.Literals.list;
import static hrn.data.None.NONE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import hrn.data.Bool;
import hrn.data.Fielded;
import hrn.data.ListValue;
import hrn.data.Num;
import hrn.data.Table;
import hrn.data.Text;
import hrn.data.Value;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Expected values are from R 4.5.3: t.test, cor, and drop1 on an lm with contr.sum. */
class InferenceBuiltinsTest extends AnalysisCalls {
    private static final ListValue X = list(2.1, 2.5, 1.9, 3.2, 2.5);
    private static final ListValue Y = list(0.2, 0.4, 1.9, 1.1, 0.4);
    private static final ListValue Z = list(1.5, 2.9, 0.3);
    private static final Table WITHIN =
            csv("subject,damage,d", "c,1,2", "a,0,2", "a,0,4", "b,0,2", "c,0,5", "b,1,1", "a,1,1", "d,0,9", "d,1,NA");
    private static final Table UNBALANCED = columns(
            "model", ListValue.generate(15, row -> new Text(row < 7 ? "SRN" : "HRN")),
            "length", list(5, 5, 3, 3, 3, 4, 4, 3, 3, 4, 4, 4, 4, 5, 5),
            "d", list(0.1, -0.2, 2.1, 1.4, 2.9, 0.3, 0.8, 3.1, 3.9, 2.2, 2.0, 2.9, 1.7, 1.5, 1.2));

    @Test
    void tTestsOnLists() {
        assertNumbers(test(X, Z), 1.1145001554, 2.3578363277, 0.36568782648, -2.0524123505, 3.7990790172);
        assertNumbers(
                test(X, Z, NONE, false, 1), -0.16164506071, 2.3578363277, 0.88440225161, -2.0524123505, 3.7990790172);
        assertNumbers(test(X, Z, NONE, false, 0, true), 1.3998624215, 6, 0.21108056775, -0.65322359867, 2.3998902653);
        assertNumbers(test(X, Y, NONE, true), 3.9822720357, 4, 0.016370058168, 0.49658992361, 2.7834100764);
        assertNumbers(test(X, NONE, NONE, false, 2), 1.9756583223, 4, 0.11939340408, 1.8216563155, 3.0583436845);
        assertNumbers(test(X, list(2, 2, 2)), 1.9756583223, 4, 0.11939340408, -0.17834368448, 1.0583436845);
    }

    @Test
    void aTableIsAveragedAndPairedBySubject() {
        assertNumbers(test(WITHIN, "d", "damage", true), 3.4641016151, 2, 0.074179900227, -0.48413771175, 4.4841377118);
        assertEquals(
                List.of(
                        "left out 1 row where `d` is `none`",
                        "left out 1 subject with a value in only one of the two groups"),
                warnings);
    }

    @Test
    void aTableGivesItsGroupsInOrder() {
        Fielded result = result("t_test", UNBALANCED, "d", "model");
        assertEquals(list("Welch", list("SRN", "HRN"), list(7, 8)), pick(result, "method", "groups", "n"));
        assertNumbers(result.field("estimate"), 7.4 / 7 - 18.5 / 8);
        assertEquals(call("t_test", UNBALANCED.column("d")), call("t_test", UNBALANCED, "d"));
    }

    @Test
    void anUndefinedTTestIsRefused() {
        assertRefused("neither sample varies, so t is undefined", "t_test", list(1, 1), list(2, 2));
        assertRefused(
                "the differences are all the same, so t is undefined",
                "t_test",
                list(0.3, 0.8),
                list(0.2, 0.7),
                NONE,
                true);
        assertRefused("a t test needs at least 2 values in each sample, but found 1", "t_test", X, list(2));
        assertRefused("a t test needs at least 2 values, but found 1", "t_test", csv("subject,d", "a,1", "a,2"), "d");
        assertRefused("the two lists must pair up, but one has 5 values and the other 3", "t_test", X, Z, NONE, true);
    }

    @Test
    void aTTestMustFitTheDesign() {
        assertRefused(
                "`damage` varies within subject \"c\", so the groups are not independent",
                "t_test",
                WITHIN,
                "d",
                "damage");
        assertRefused(
                "no subject is in both groups, so there are no pairs",
                "t_test",
                csv("subject,g,d", "a,1,1", "b,2,2"),
                "d",
                "g",
                true);
        assertRefused(
                "a paired test on a table pairs by `subject`, but there is no such column",
                "t_test",
                UNBALANCED,
                "d",
                "model",
                true);
        assertRefused("a t test compares two groups, but `length` has 3 values", "t_test", UNBALANCED, "d", "length");
        assertRefused(
                "`g` is `none` in some rows, so they are in no group", "t_test", csv("g,d", "1,1", "NA,2"), "d", "g");
        assertRefused("`paired = true` needs two samples", "t_test", X, NONE, NONE, true);
        assertRefused("`equal_variance` has no meaning in a paired test", "t_test", X, Y, NONE, true, 0, true);
        assertRefused("after a table, `t_test` needs the name of the column to test", "t_test", WITHIN);
        assertRefused("a column's name needs a table, but the first argument is a list", "t_test", X, "d");
    }

    @Test
    void anUnbalancedAnovaHasTypeThreeSums() {
        Table anova = table("anova", UNBALANCED, "d", list("model", "length"));
        assertEquals(list("model", "length", "model:length"), anova.column("term"));
        assertNumbers(pick(anova, "df", "df_error"), 1, 2, 2, 9, 9, 9);
        assertNumbers(anova.column("sum_squares"), 7.5510752688, 10.9354088050, 0.0603144654);
        assertArrayEquals(
                new double[] {27.83331, 20.15400, 0.11116}, anova.column("F").numbers(), 1e-5);
        assertNumbers(anova.column("p"), 0.00050998, 0.00047420, 0.89600524);
        assertNumbers(pick(anova.row(0), "mse", "partial_eta_squared"), 0.2712962963, 7.5510752688 / 9.9927419355);
    }

    @Test
    void anAnovaOfThreeFactors() {
        Table results = columns(
                "a", ListValue.generate(19, i -> new Num(i & 1)),
                "b", ListValue.generate(19, i -> new Num(i & 2)),
                "c", ListValue.generate(19, i -> new Num(i & 4)),
                "y", ListValue.generate(19, i -> new Num(i * i * 7 % 11)));
        Table anova = table("anova", results, "y", list("a", "b", "c"));
        assertEquals(list("a", "b", "c", "a:b", "a:c", "b:c", "a:b:c"), anova.column("term"));
        assertNumbers(
                anova.column("sum_squares"),
                2.293650794,
                10.865079365,
                0.198412698,
                49.531746032,
                4.960317460,
                2.865079365,
                17.531746032);
    }

    @Test
    void anAnovaMustFitTheDesign() {
        assertRefused(
                "`damage` varies within subject \"c\", so the groups are not independent",
                "anova",
                WITHIN,
                "d",
                "damage");
        assertRefused(
                "`anova` needs every combination of its factors, but there are no values for {a = 2, b = \"y\"}",
                "anova",
                csv("a,b,d", "1,x,1", "1,y,2", "2,x,3", "2,x,4"),
                "d",
                list("a", "b"));
        assertRefused(
                "`anova` needs every combination of its factors, but there are no values for {a = 2}",
                "anova",
                csv("a,d", "1,1", "1,2", "2,NA"),
                "d",
                "a");
        assertRefused("a factor needs at least 2 values, but `a` has 1", "anova", csv("a,d", "1,1", "1,2"), "d", "a");
        assertRefused(
                "each group has just one subject, so there is no error to test against",
                "anova",
                csv("subject,a,d", "s,1,1", "s,1,2", "r,2,3"),
                "d",
                "a");
        assertRefused(
                "`d` does not vary within any group, so F is undefined",
                "anova",
                csv("a,d", "1,1", "1,1", "2,3"),
                "d",
                "a");
        assertRefused("`anova` needs at least one factor in `by`", "anova", UNBALANCED, "d", list());
    }

    @Test
    void correlationsWithTiesAndConstants() {
        assertNumbers(
                list(call("correlation", X, Y), call("correlation", X, Y, "spearman")),
                -0.14984106927,
                -0.052631578947);
        assertEquals(new Num(1), call("correlation", X, X));
        assertNumbers(call("correlation", list(1e200, 2e200, 3e200), list(3, 2, 1)), -1);
        assertEquals(NONE, call("correlation", Z, list(0.1, 0.1, 0.1), "spearman"));
        assertEquals(NONE, call("correlation", list(), list()));
    }

    @Property(seed = "1", tries = 50)
    void fForTwoGroupsIsStudentsTSquared(@ForAll long seed, @ForAll @IntRange(min = 2, max = 18) int first) {
        Table results = columns(
                "g",
                ListValue.generate(20, row -> Bool.of(row < first)),
                "d",
                ListValue.ofNumbers(new Random(seed).doubles(20).toArray()));
        double[] test = numbers(test(results, "d", "g", false, 0, true));
        assertNumbers(
                pick(table("anova", results, "d", "g"), "F", "df_error", "p"), test[0] * test[0], test[1], test[2]);
    }

    private Value test(Object... arguments) {
        return pick(result("t_test", arguments), "t", "df", "p", "lower", "upper");
    }
}
