package hrn.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hrn.Scripts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class FmtCommandTest {
    private static final String UNTIDY = "if true{\nx=1 # one\n}";
    private static final String TIDY = "if true {\n  x = 1 # one\n}\n";

    private static int fmt(boolean check, Path... files) {
        var command = new FmtCommand(new Console());
        command.check = check;
        command.files = List.of(files);
        return command.call();
    }

    @Test
    void checkFailsUntilTheFileIsFormatted() {
        Path file = Scripts.save(UNTIDY);
        assertEquals(1, fmt(true, file));
        assertEquals(UNTIDY, Scripts.read(file));
        assertEquals(0, fmt(false, file));
        assertEquals(TIDY, Scripts.read(file));
        assertEquals(0, fmt(true, file));
    }

    @Test
    void aFileThatIsMissingOrDoesNotParseStopsNoOther() {
        Path wrong = Scripts.save("x<-3");
        Path right = Scripts.save(UNTIDY);
        assertEquals(2, fmt(false, wrong, wrong.resolveSibling("absent.hrn"), right));
        assertEquals("x<-3", Scripts.read(wrong));
        assertEquals(TIDY, Scripts.read(right));
    }

    @Test
    void aFormattedFileIsNotWritten() throws IOException {
        Path file = Scripts.save("\uFEFFx = 1\r\ny = 2\n");
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        assertEquals(0, fmt(false, file));
        assertEquals(FileTime.fromMillis(0), Files.getLastModifiedTime(file));
    }

    @Test
    void lineEndsAndAByteOrderMarkAreKept() {
        Path file = Scripts.save("\uFEFF" + UNTIDY.replace("\n", "\r\n"));
        fmt(false, file);
        assertEquals("\uFEFF" + TIDY.replace("\n", "\r\n"), Scripts.read(file));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkIsFollowedAndPermissionsAreKept() throws IOException {
        Path file = Scripts.save(UNTIDY);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxrw----"));
        Path link = Files.createSymbolicLink(Scripts.folder().resolve("link.hrn"), file.toAbsolutePath());
        fmt(false, link);
        assertTrue(Files.isSymbolicLink(link));
        assertEquals(TIDY, Scripts.read(file));
        assertEquals("rwxrw----", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    }
}
