package hrn.workspace;

import static hrn.Lab.assertSays;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import hrn.Lab;
import hrn.Scripts;
import hrn.base.Problem;
import hrn.engine.KernelChoice;
import hrn.files.TextFiles;
import hrn.files.Zips;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PackTest {
    private final Lab lab = new Lab();
    private final Path zip = lab.results.resolve("study.zip");

    private Outcome pack(String script) {
        var settings = new Settings(lab.results, OptionalLong.of(3), Map.of("n", "4"), 1, KernelChoice.EJML);
        return new Pack(settings, unused -> {}).make(lab.save("study.hrn", "parameter n = 1\n" + script), "study.zip");
    }

    private Map<String, byte[]> packStudy() {
        lab.save("../shared/lib.hrn", "function twice(x) { return 2 * x }");
        lab.save("data/words.csv", "x\n1\n");
        lab.save("unread.csv", "x\n1\n");
        assertEquals("", pack("""
                use "../shared/lib.hrn"
                experiment e {
                  subjects n
                  record y = twice(pick(1..1000)) + sum(read_csv("data/words.csv").x)
                }
                print(n)
                """).message());
        Path top = Scripts.folder();
        Zips.unpack(zip, top);
        return Scripts.files(top.toString(), "").stream()
                .filter(Files::isRegularFile)
                .collect(Collectors.toMap(
                        file -> top.relativize(file).toString(), file -> TextFiles.readBytes(file, "")));
    }

    private Verification.Verdict verify(byte[] content) {
        TextFiles.replace(lab.folder.resolve("sent.zip"), content);
        return Verification.of(lab.folder.resolve("sent.zip"), Optional.empty(), 2, unused -> {}, unused -> {});
    }

    private String refusal(byte[] content) {
        return assertThrows(Problem.class, () -> verify(content)).reason();
    }

    private static byte[] edited(Map<String, byte[]> files, String name, String pattern, String replacement) {
        Map<String, byte[]> copy = new HashMap<>(files);
        copy.put(
                name,
                TextFiles.decode(files.get(name), name)
                        .replaceAll(pattern, replacement)
                        .getBytes(StandardCharsets.UTF_8));
        return Zips.of(copy);
    }

    @Test
    void aPackHoldsJustWhatTheScriptUsedAndVerifiesElsewhere() {
        Map<String, byte[]> files = packStudy();
        assertEquals(Set.of("hrn-pack.json", "lab/study.hrn", "lab/data/words.csv", "shared/lib.hrn"), files.keySet());
        TextFiles.delete(lab.folder.resolve("../shared/lib.hrn"));
        Verification.Verdict verdict = verify(Zips.of(files));
        assertEquals(
                List.of(List.of("what is printed", "e.csv"), List.of()),
                List.of(verdict.matching(), verdict.differing()));
    }

    @Test
    void changesAreNamed() {
        Map<String, byte[]> files = packStudy();
        assertEquals(
                List.of("e.csv"),
                verify(edited(files, Manifest.NAME, "\"seed\":3", "\"seed\":4")).differing());
        assertSays("words.csv` in", refusal(edited(files, "lab/data/words.csv", "1", "2")));
        assertSays(
                "version 2 of the pack format",
                refusal(edited(files, Manifest.NAME, "\"version\":1", "\"version\":2")));
    }

    @Test
    void anAbsoluteNameCannotBePacked() {
        Path data = lab.save("words.csv", "x\n1\n").toAbsolutePath();
        assertSays("cannot be packed", pack("print(read_csv(\"" + data + "\"))").message());
    }

    @Test
    void aHostileZipIsRefused() {
        assertSays("leads out of it", refusal(Zips.of(Map.of("../escaped", new byte[1]))));
        assertSays("was not made by `hrn pack`", refusal(Zips.of(Map.of("a", new byte[1]))));
        byte[] bomb = Zips.of(Map.of("a", new byte[1000]));
        int statedSize = new String(bomb, StandardCharsets.ISO_8859_1).indexOf("PK\1\2") + 24;
        ByteBuffer fields = ByteBuffer.wrap(bomb).order(ByteOrder.LITTLE_ENDIAN);
        assertSays(
                "limit of 1 GB",
                refusal(fields.putInt(statedSize, Integer.MAX_VALUE).array()));
        assertSays("damaged", refusal(fields.putInt(statedSize, 10).array()));
    }

    @Test
    void aDamagedPackGivesTheRightAnswerOrAClearError() {
        byte[] whole = Zips.of(packStudy());
        var random = new Random(1);
        for (int i = 0; i < 150; i++) {
            try {
                Verification.Verdict verdict = verify(Lab.damaged(whole, random));
                assertEquals(List.of("what is printed", "e.csv"), verdict.matching());
            } catch (Problem problem) {
                assertSays("sent.zip", problem.reason());
            }
        }
    }
}
