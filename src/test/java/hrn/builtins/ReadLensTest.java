package hrn.builtins;

import static hrn.Damage.packed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import hrn.base.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class ReadLensTest extends DataFiles {
    private static final String READ = "read_lens(\"t.ex\", 3, 2)";

    private void assertSteps(String file, String inputs, String targets) {
        write("t.ex", file);
        assertPrints(inputs + " " + targets, "table(%1$s).input, table(%1$s).expected".formatted(READ));
    }

    @Test
    void rangesFillUnits() {
        assertSteps("I: 1. -.5 T: (1) 1e-2;", "[[1, -0.5, 0]]", "[[0, 0.01]]");
        assertSteps("# note\ri:0 -1 {0.5} 1 t:{-}* {2}0;", "[[1, 0.5, 0]]", "[[2, none]]");
        assertSteps("3 2 defI:-1 actI:2 actT:3;b:1;;", "[[-1, 2, -1], [-1, -1, -1]]", "[[0, 2], [0, 0]]");
        assertSteps("defT:- i:*;", "[[1, 1, 1]]", "[none]");
    }

    @Test
    void listsGoToTheirEvents() {
        assertSteps(";3 i:0 t:0 i:1;", "[[1, 0, 0], [0, 1, 0], [0, 0, 0]]", "[[1, 0], [0, 0], [0, 0]]");
        assertSteps(
                ";3 [0-1 actI:2] i:0 i:1 [2] T: - -;", "[[2, 0, 0], [2, 0, 0], [0, 1, 0]]", "[[0, 0], [0, 0], none]");
        assertSteps(";2 [] i:0 [1 defI:5];", "[[1, 0, 0], [1, 5, 5]]", "[[0, 0], [0, 0]]");
    }

    @Test
    void groupsBecomeLayersAndNamesNotes() {
        write("t.ex", "name:{a {b} \\}} freq:2 I: (cue 1) 5 {0.5 word} * (0) 7 t:0;");
        assertPrints(
                "note name = \"a {b} }\", frequency = 2\npresent {word = [7], cue = [0, 5]}",
                "read_lens(\"t.ex\", {word = 1, cue = 2}, 0)[1]");
        assertRefused(READ, "line 1", "inputs = {cue = 2, word = 1}");
    }

    @Test
    void whatIsSkippedIsSaidOnce() {
        write("t.ex", "proc:{puts \"a;\"} max:2; proc:x I: - [0 min:1]; I: -;");
        assertEquals(3, warnings(READ).size());
    }

    @TestFactory
    Stream<DynamicTest> faultsAreNamed() {
        return """
                i:3; i:8;|has 3 units, but the file needs 9
                2 [2] i:0;|there is no event 2
                i:0 i:1;|more input lists than
                2 [0] t:0 [0] t:1;|event 0 is given two target lists
                i:2-1;|runs backwards
                2 [1-1];|does not rise
                i:* 1;|`*` means all units
                0 i:1;|must have from 1 to
                freq:- i:1;|`freq:` must be
                name:{a i:1;|never closed
                i:1|the last example's `;`
                I: 1,0;|found `,0;`
                I: 1.2.3;|found `1.2.3;`
                I: 1e999;|too large
                """.lines().map(line -> line.split("\\|", -1)).map(fault -> DynamicTest.dynamicTest(fault[0], () -> {
            write("t.ex", ";\r\n" + fault[0]);
            assertRefused(READ, "in t.ex, line 2", fault[1]);
        }));
    }

    @Test
    void packedFilesAreReadOrRefused() throws IOException {
        byte[] whole = packed("i:1;".getBytes(StandardCharsets.UTF_8));
        write("t.ex.gz", whole);
        assertPrints("[[0, 1, 0]]", "table(" + READ + ").input");
        write("t.ex.gz", Arrays.copyOf(whole, whole.length - 3));
        assertRefused(READ, "is cut off");
        write("t.ex.gz", packed(new byte[] {-86, -86, -86, -86, 0}));
        assertRefused(READ, "binary", "saveExamples");
        write("u.ex.bz2", "BZh");
        assertRefused("read_lens(\"u.ex\", 1, 1)", "unpack it");
        write("t.ex", "defI:0;");
        assertRefused(READ, "where an example should be");
    }

    @Test
    void aFileMayNotUnpackPastTheLimit() throws IOException {
        byte[] megabyte = packed(new byte[1_000_000]);
        var members = new ByteArrayOutputStream();
        for (int i = 0; i <= Limits.UNPACKED_BYTES / 1_000_000; i++) {
            members.write(megabyte);
        }
        write("t.ex.gz", members.toByteArray());
        assertRefused(READ, "unpacks to more than the limit of 500 MB");
    }
}
