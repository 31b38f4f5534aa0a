package hrn.workspace;

import static org.junit.jupiter.api.Assertions.assertEquals;

import hrn.Scripts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

class EmbeddingTest {
    @Test
    void theManualsProgramCompiles() throws IOException {
        String page = Scripts.read(Path.of("docs/installing.md"));
        int start = page.indexOf("```java\n") + "```java\n".length();
        Path source = Files.writeString(
                Scripts.folder().resolve("Embed.java"), page.substring(start, page.indexOf("```", start)));
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", "target/classes", source.toString()));
    }
}
