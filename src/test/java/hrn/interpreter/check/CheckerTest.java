package hrn.interpreter.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import hrn.Damage;
import hrn.Scripts;
import hrn.syntax.Diagnostic;
import hrn.syntax.Formatter;
import hrn.syntax.Source;
import hrn.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CheckerTest {
    private static final List<Path> SCRIPTS = Damage.realScripts();

    @Test
    void realScriptsDrawNoMessage() {
        for (Path script : SCRIPTS) {
            assertEquals("", Workspace.render(Workspace.check(Workspace.read(script), script)));
        }
    }

    @Property(tries = 400, seed = "1")
    void damageDrawsOnlyClearMessages(@ForAll long seed) {
        var random = new Random(seed);
        Path file = SCRIPTS.get(random.nextInt(SCRIPTS.size()));
        String script = Scripts.read(file);
        var source = new Source(
                "test.hrn", random.nextBoolean() ? Damage.done(script, random) : Damage.muddled(script, random));
        List<Diagnostic> mistakes = Workspace.check(source, file);
        mistakes.forEach(Damage::assertClear);
        if (Formatter.format(source) instanceof Formatter.Formatted formatted) {
            var tidy = new Source("test.hrn", formatted.text());
            assertEquals(formatted, Formatter.format(tidy));
            assertEquals(mistakes.size(), Workspace.check(tidy, file).size(), source.text());
        } else {
            assertFalse(mistakes.isEmpty(), source.text());
        }
    }
}
