package hrn.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import hrn.Scripts;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BuildTest {
    private static String identityOf(String code) throws IOException {
        return Build.identify(Files.write(
                Scripts.folder().resolve("hrn.jar"),
                Zips.of(Map.of("A.class", code.getBytes(StandardCharsets.UTF_8)))));
    }

    @Test
    void aBuildIsKnownByItsContent() throws IOException {
        assertEquals(identityOf("one"), identityOf("one"));
        assertNotEquals(identityOf("one"), identityOf("two"));
    }
}
