package hrn.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hrn.Damage;
import hrn.Scripts;
import hrn.builtins.Builtins;
import hrn.interpreter.Loader;
import hrn.interpreter.Options;
import hrn.workspace.Help;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.eclipse.lsp4j.CompletionItem;
import org.junit.jupiter.api.Test;

/** In each script a `|` marks the cursor. */
class QuestionTest {
    private static final List<Path> SCRIPTS = Damage.realScripts();
    private static final String NET = "use networks\nnet = MCN(2)\n";

    private static Question at(String text, int offset) {
        Path file = Path.of("src/test/resources/mistakes/check/draft.hrn").toAbsolutePath();
        var document = new Document("untitled:draft", 1, text, file);
        return new Question(
                document,
                new Loader().load(document.source(), file),
                Math.min(offset, document.source().text().length()));
    }

    private static Question at(String marked) {
        return at(marked.replace("|", ""), marked.indexOf('|'));
    }

    private static List<String> offered(String marked) {
        return at(marked).completions().stream().map(CompletionItem::getLabel).toList();
    }

    private static String hover(String marked) {
        return at(marked)
                .hover()
                .map(hover -> hover.getContents().getRight().getValue())
                .orElse("");
    }

    private static String origin(String marked) {
        return at(marked)
                .definition(new Locations())
                .map(place -> place.getRange().getStart())
                .map(start -> start.getLine() + ":" + start.getCharacter())
                .orElse("");
    }

    @Test
    void namesInScopeComeNearestFirst() {
        String script = "top = 1\nfunction f(a) {\n  b = 2\n  %s\n}\n%s";
        assertEquals(
                List.of("a", "b", "top", "f"),
                offered(script.formatted("return |", "")).subList(0, 4));
        assertEquals(List.of("a", "b"), offered("function f(a) {\n  b = 2\n  |").subList(0, 2));
        List<String> outside = offered(script.formatted("", "|"));
        assertTrue(outside.containsAll(List.of("top", "mean", "HRN", "experiment")) && !outside.contains("b"));
        assertTrue(offered("top = 1\nprint(\"n = {t|}\")").contains("top"));
    }

    @Test
    void nothingIsOfferedInCommentsTextOrNumbers() {
        for (String script : List.of("# a no|", "x = \"ab|c\"", "x = \"|", "x = 12|", "x = 1.|", "x = 4 /|")) {
            assertEquals(List.of(), offered(script), script);
        }
    }

    @Test
    void argumentsAndOptionsAreOfferedByName() {
        assertEquals(
                List.of("xs =", "count =", "weights ="),
                offered("x = sample([1, 2], |").subList(0, 3));
        assertTrue(offered(NET + "a = HRN(size([1, 2]),\n  un|)").contains("units ="));
        assertFalse(offered("x = sample([1, |").contains("weights ="));
        for (String line : List.of("with |", "with mo|", "with rate = min([1, 2]), |")) {
            List<String> options = offered(NET + "train net on xs for 1 epochs " + line);
            assertEquals(Options.OF_TRAINING.size(), options.size(), line);
            assertTrue(options.contains("momentum ="), line);
        }
        assertEquals(List.of("init =", "rate_factor ="), offered("network N() {\n  layer h: 1 = bias() with |\n}"));
        assertTrue(offered("network N() {\n  training |\n}").contains("through_time ="));
    }

    @Test
    void aDotOffersLayersColumnsAndFields() {
        assertEquals(List.of("x", "setting", "answer"), offered(NET + "other = copy(net)\nfreeze(net.x -> other.s|)"));
        assertTrue(offered(
                        "use networks\nexperiment e {\n  vary model in [SRN, HRN]\n  net = model(2, 2)\n  lesion(net.|\n}")
                .contains("memory"));
        assertEquals(
                List.of("n", "score", "subject"),
                offered("experiment e {\n  vary n in 1..2\n  record score = n\n}\nprint(e[e.n > 1].|)"));
        assertTrue(offered(NET + "t = evaluate(net, xs)\nx = [row.c| for row in t]")
                .contains("correct"));
        assertTrue(offered(NET + "bout = train net on xs for 1 epochs\nbout.|").contains("reached"));
        assertEquals(List.of(), offered("a = b\nb = a\na.|"));
    }

    @Test
    void useOffersModulesAndFiles() {
        assertEquals(Loader.stdlibNames(), offered("use |"));
        assertTrue(offered("use \"|\"").contains("_first.hrn"));
        assertTrue(offered("use \"../|").contains("run/"));
    }

    @Test
    void hoverExplainsWhatTheWordMeansHere() {
        assertTrue(hover("# Doubles it.\nfunction twice(x) { return 2 * x }\nprint(tw|ice(1))")
                .contains("Doubles it."));
        assertEquals(Help.named("dprime").get(0).markdown(), hover("dprime = dpr|ime(t)"));
        assertTrue(hover("dprime = 3\nprint(dpr|ime)").contains("dprime = 3"));
        assertEquals(Help.named("present").get(0).markdown(), hover("task t() {\n  te|st 1\n}"));
        assertTrue(hover("test = 4\nprint(te|st)").contains("test = 4"));
        assertEquals(Help.named("rate").get(0).markdown(), hover("train n on xs for 1 epochs with ra|te = 1"));
        assertEquals(Builtins.BY_NAME.get("chance").parameters().get(0).help(), hover("x = chance(|p = 1)"));
        assertTrue(hover("n = H|RN(1, 2)").contains("use networks"));
        assertEquals("", hover("x = 1 # me|an"));
    }

    @Test
    void definitionFindsTheNearestMeaning() {
        assertEquals("1:11", origin("x = 1\nfunction f(x) { return x| }"));
        assertEquals("0:0", origin("x = 1\nfunction f(y) { return |x }"));
        assertEquals("1:12", origin("x = 1\nys = [|x for x in 1..2]"));
        assertEquals("0:11", origin("function f(size) { return 1 }\nsize = 2\nf(si|ze = size)"));
        assertEquals("1:8", origin("network N() {\n  input x: 1\n}\nn = N()\nprint(n.x|)"));
        assertEquals("0:0", origin("\nuse \"_fi|rst.hrn\""));
        assertEquals("", origin("print(me|an([1]))"));
    }

    @Property(tries = 200, seed = "1")
    void anyPlaceInADamagedScriptCanBeAskedAbout(@ForAll long seed) {
        var random = new Random(seed);
        String text = Damage.done(Scripts.read(SCRIPTS.get(random.nextInt(SCRIPTS.size()))), random);
        Question question = at(text, random.nextInt(text.length() + 1));
        for (CompletionItem item : question.completions()) {
            var range = item.getTextEdit().getLeft().getRange();
            assertEquals(range.getStart().getLine(), range.getEnd().getLine());
        }
        question.hover()
                .ifPresent(hover ->
                        assertFalse(hover.getContents().getRight().getValue().isBlank()));
    }
}
