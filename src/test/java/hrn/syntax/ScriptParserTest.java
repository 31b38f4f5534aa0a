package hrn.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class ScriptParserTest {
    @Test
    void operatorsBindAsTheLanguageSays() {
        assertEquals(
                "(a or (b and Not((c == (d -> (e .. (f + (g * h))))))))",
                Trees.of("a or b and not c == d -> e..f + g * h"));
        assertEquals("Negate((2 ^ 2))", Trees.of("-2 ^ 2"));
        assertEquals("((2 ^ Negate(1)) * 3)", Trees.of("2 ^ -1 * 3"));
        assertEquals("(2 ^ (3 ^ 4))", Trees.of("2 ^ 3 ^ 4"));
        assertEquals("((1 - 2) - 3)", Trees.of("1 - 2 - 3"));
        assertEquals("(((a @ b) / c) % d)", Trees.of("a @ b / c % d"));
        assertEquals("(Not(a) and b)", Trees.of("not a and b"));
        assertEquals("((a < b) == c)", Trees.of("(a < b) == c"));
        assertEquals("Negate(Index(Member(Apply(f [1]) a) 2))", Trees.of("-f(1).a[2]"));
    }

    @Test
    void aConditionalTakesAllThatFollowsIt() {
        assertEquals("(1 + Conditional(c 2 (3 or 4)))", Trees.of("1 + if c then 2 else 3 or 4"));
        assertEquals("Conditional(a 1 Conditional(b 2 3))", Trees.of("if a then 1 else if b then 2 else 3"));
        assertEquals("Comprehension(Conditional(a 1 2) a xs b)", Trees.of("[if a then 1 else 2 for a in xs if b]"));
    }

    @Test
    void numbersAndRanges() {
        assertEquals(
                "ListLiteral([0.5 1e-9 (3 .. 10) (1 .. Apply(count [x]))])",
                Trees.of("[.5, 1e-9, 3..10, 1..count(x),]"));
    }

    @Test
    void textHasEscapesAndHoles() {
        assertEquals("'\\ \" \n \t { } # }'", Trees.of("\"\\\\ \\\" \\n \\t \\{ \\} # }\""));
        assertEquals(
                "Interpolation(['a ' Apply(f [Interpolation(['b}' c])]) Member(RecordLiteral([d=1]) d)])",
                Trees.of("\"a {f(\"b}{c}\")}{{d = 1}.d}\""));
    }

    @Test
    void spansCountJavaCharactersAndTakeInParentheses() {
        var assign = (Stmt.Assign)
                Trees.parse("𝛽 = \"😀 {(a + b) * 𝛽}\"").statements().get(0);
        Expr product = assign.value().children().get(1);
        assertEquals("(a + b) * 𝛽", product.span().text());
        assertEquals("a + b", product.children().get(0).span().text());
        assertEquals(10, product.span().start());
    }

    @Test
    void pastedSpacesAndAccentsReadAsTyped() {
        assertEquals("Assign(caf\u00E9 caf\u00E9)", Trees.of("cafe\u0301\u00A0=\u2009caf\u00E9"));
    }

    @Test
    void clauseWordsAreNamesElsewhere() {
        assertEquals(
                "Train(_ on on Amount(epochs EPOCHS) until [with=every] [])",
                Trees.of("train on on on for epochs epochs until until with with = every"));
        assertEquals(
                "Train(b net Apply(trials [t on=5]) Amount(1 TRIALS) _ [] [])",
                Trees.of("b = train net for 1 trial on trials(t, on = 5)"));
        assertEquals(
                "Train(_ n Comprehension(a a b _) Amount(2 EPOCHS) _ [] [])",
                Trees.of("train n on [a for a in b] for 2 epochs"));
        assertEquals("Assign(train 1); Assign(x Index(train 1))", Trees.of("train = 1\nx = train[1]"));
        assertEquals("Member(Member(t if) none)", Trees.of("t.if.none"));
    }

    @Test
    void aStatementWordWinsOnlyInItsOwnKindOfBlock() {
        assertEquals("Index(test 1)", Trees.of("test [1]"));
        assertEquals(
                "Definition(TASK t [] [Assign(test 1) For(i xs [Step(TEST ListLiteral([1]) _ [])])])",
                Trees.of("task t {\ntest = 1\nfor i in xs { test [1] }\n}"));
        assertEquals("Step(STUDY words _ [])", Trees.of("study words"));
    }

    @Test
    void linesGoOnWhereTheLanguageSays() {
        assertEquals("Assign(x (1 + 2))", Trees.of("x =\n1 + # why\n\n2"));
        assertEquals("Assign(x Conditional(a 1 2))", Trees.of("x = if a\nthen\n1\nelse\n2"));
        assertEquals("Assign(x RecordLiteral([a=1 b]))", Trees.of("x = {\na = 1,\nb,\n}"));
        assertEquals("Claim('c' x)", Trees.of("claim \"c\":\nx"));
        assertEquals(
                "If(a [] [If(b [Break()] [Return(_)])])",
                Trees.of("if a\n{\n}\nelse if b { break }\nelse\n{ return }"));
        assertEquals("Step(TEST a b []); Note([c])", Trees.of("test a\nexpect b\nnote c"));
        assertEquals("Step(TEST a _ []); Assign(expect 1)", Trees.of("test a\nexpect = 1"));
    }

    @Test
    void theClausesOfTrainMayWrap() {
        assertEquals(
                "Train(b n d Amount(2 EPOCHS) u [r=1 m=2] [Every(Amount(1 EPOCHS) []) Every(Amount(3 TRIALS) [])]); For(i xs [])",
                Trees.of(
                        "b =\ntrain n\non d\nevery 1 epoch {\n}\nfor 2 epochs\nwith r = 1,\nm = 2\nevery 3 trials\n{}\nuntil u\nfor i in xs {}"));
    }

    @Test
    void layersKeepEachPart() {
        assertEquals(
                "Declare(OUTPUT by by 2 v t [init=0]); Declare(STATE s 3 _ _ _ [])",
                Trees.of("output by: by by 2 = v with init = 0\n  expect t\nstate s: 3"));
    }

    @Test
    void helpIsTheCommentJustAbove() {
        var parameter = (Stmt.Parameter) Trees.parse("# Not this.\n\n# One.\n#\n#   two \nparameter p = 1")
                .statements()
                .get(0);
        assertEquals("One.\n\n  two", parameter.help());
    }

    @Test
    void aDraftIsUnfinishedOnlyIfMoreLinesCouldMendIt() {
        for (String draft : List.of(
                "f(1,",
                "f(1",
                "x =",
                "x = 1 + # and",
                "for x in xs {\nprint(x)\n",
                "if a {\n} else",
                "x = if a then 1",
                "r = {a = [1,\n2]",
                "claim \"c\":",
                "function f() {\n  train net on xs")) {
            assertTrue(ScriptParser.isUnfinished(draft), draft);
        }
        for (String draft : List.of(
                "",
                "# note",
                "x = 1",
                "if a { b() }",
                "f(1))",
                "f(1 2",
                "x = \"open",
                "f([1)",
                "if a {\nx <- 1",
                "if a:",
                "train net on xs",
                "x = *\nf(")) {
            assertFalse(ScriptParser.isUnfinished(draft), draft);
        }
    }

    @Test
    void endAloneIsANameForTheReplToShow() {
        assertEquals("end", Trees.of("end"));
    }
}
