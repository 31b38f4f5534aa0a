package hrn.files;

import static hrn.Lab.assertSays;
import static org.junit.jupiter.api.Assertions.assertEquals;

import hrn.Lab;
import hrn.engine.KernelChoice;
import hrn.workspace.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class DataFilesTest {
    private final Lab lab = new Lab();
    private final Path secret =
            lab.save("../private/secret.csv", "x\n7\n").toAbsolutePath().normalize();

    private String refusal(String script) {
        return lab.run(script).outcome().message();
    }

    @Test
    void noNameLeadsOutOfTheScriptsFolder() throws IOException {
        Files.createSymbolicLink(Files.createDirectories(lab.folder).resolve("link.csv"), secret);
        Files.createSymbolicLink(lab.folder.resolve("door"), secret.getParent());
        for (String name : List.of(
                "../private/secret.csv",
                secret.toString(),
                "link.csv",
                "door/secret.csv",
                "door/../private/secret.csv",
                "door/absent.csv")) {
            for (String form :
                    List.of("x = read_csv(\"#\")", "x = load(\"#\")", "experiment e { record read_csv(\"#\") }")) {
                assertSays("outside the folders that this script may read", refusal(form.replace("#", name)));
            }
        }
    }

    @Test
    void hiddenFilesAreNeverRead() throws IOException {
        lab.save(".git/x.csv", "x\n1\n");
        Files.createSymbolicLink(
                lab.folder.resolve("plain.csv"), lab.save(".x.csv", "x\n1\n").toAbsolutePath());
        for (String name : List.of(".x.csv", ".git/x.csv", "plain.csv", "results/.hrn/files")) {
            assertSays("is hidden", refusal("x = read_csv(\"" + name + "\")"));
        }
    }

    @Test
    void useTakesAnyScriptButWidensNothing() throws IOException {
        lab.save("../private/lib.hrn", "answer = 42");
        assertEquals(
                "42\n",
                lab.run("use \"../private/lib.hrn\"\nprint(answer)").finished().printed());
        Files.createSymbolicLink(lab.folder.resolve("link.hrn"), secret);
        assertSays("only `.hrn` files", refusal("use \"link.hrn\""));
        assertSays("only `.hrn` files", refusal("use \"../private/secret.csv\""));

        lab.save("../private/lib.hrn", "answer = read_csv(\"secret.csv\").x");
        String script = "use \"../private/lib.hrn\"\nprint(answer)";
        assertSays("--allow-read", refusal(script));
        var trusting = new Settings(
                lab.results, OptionalLong.empty(), Map.of(), 1, KernelChoice.SIMD, List.of(secret.getParent()), false);
        assertEquals("[7]\n", lab.run(script, trusting).finished().printed());
    }
}
