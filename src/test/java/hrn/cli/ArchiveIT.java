package hrn.cli;

import static hrn.Lab.assertSays;
import static org.junit.jupiter.api.Assertions.assertEquals;

import hrn.Scripts;
import hrn.base.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Unpacks the archive outside the checkout, and uses it. */
class ArchiveIT {
    @Test
    void theArchiveRunsPacksAndVerifiesWithTheNumbersOfThePlainJar(@TempDir Path outside) throws Exception {
        String name = "hrn-" + Version.number();
        Path zip = Path.of("target", name + ".zip").toAbsolutePath();
        var user = new Terminal();
        Path programs = outside.resolve("my programs");
        assertEquals(
                0,
                user.start("", "unzip", "-q", zip.toString(), "-d", programs.toString())
                        .end()
                        .status());
        Path home = programs.resolve(name);
        String hrn = Files.createSymbolicLink(outside.resolve("hrn"), home.resolve("bin/hrn"))
                .toString();
        String example = home.resolve("examples/recognition.hrn").toString();

        Terminal.Ended packed = user.start("", hrn, "pack", example, "--set=networks=2", "--set=epochs=2")
                .end();
        assertEquals(0, packed.status(), packed.err());
        assertSays("--kernels simd", Scripts.read(user.folder.resolve("results/recognition/report.html")));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String jar = home.resolve("hrn.jar").toString();
        Terminal.Ended verified = user.start("", java, "-jar", jar, "verify", "results/recognition/recognition.zip")
                .end();
        assertEquals("the numbers match: what is printed and recognition.csv\n", verified.out(), verified.err());
        assertSays("--allow-read", Scripts.read(home.resolve("completion.bash")));
        assertSays("java.options", Scripts.read(home.resolve("bin/hrn.cmd")));
    }
}
