package hrn.repl;

import static org.junit.jupiter.api.Assertions.assertEquals;

import hrn.Scripts;
import hrn.workspace.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Follows the tutorial in the REPL. With -Dpin=true, it first rewrites the output that the page shows. */
class TutorialTest {
    private static final Path PAGE = Path.of("docs/tutorial.md");
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```hrn\\n(.*?)^```\\n(?:```text\\n.*?^```\\n)?");

    @Test
    void eachBlockShowsWhatThePageSaysAndTheSavedSessionHoldsItsClaims() throws IOException {
        Path results = Scripts.folder();
        var reader = new Conversation(Settings.defaults(results), Optional.of(new Size(100, 20)));
        String followed = BLOCK.matcher(Scripts.read(PAGE)).replaceAll(block -> {
            String shown = reader.run(block.group(1)).replace(results.toString(), "results/repl");
            return Matcher.quoteReplacement(
                    "```hrn\n" + block.group(1) + "```\n" + (shown.isEmpty() ? "" : "```text\n" + shown + "```\n"));
        });
        if (Boolean.getBoolean("pin")) {
            Files.writeString(PAGE, followed);
        }
        assertEquals(
                Scripts.read(PAGE), followed, "mvn test -Dtest=TutorialTest -Dpin=true brings the page up to date");
        assertEquals(
                Scripts.read(results.resolve("recency.csv")), reader.replay().file("recency.csv"));
    }
}
