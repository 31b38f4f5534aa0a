package hrn.files;

import static hrn.Lab.assertSays;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import hrn.Lab;
import hrn.Scripts;
import hrn.workspace.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ResultsFolderTest {
    private static final String STUDY = """
            experiment same { record y = 1 }
            experiment e { record y = 100 }
            write_csv(e, "copy.csv")
            """;
    private static final String QUICK = STUDY.replace("100", "5").replace("copy.csv", "other.csv");

    private final Lab lab = new Lab();

    private static Path onlyEarlier(Path results) {
        List<String> names = TextFiles.namesIn(results.resolve("earlier"));
        assertEquals(1, names.size());
        return results.resolve("earlier").resolve(names.get(0));
    }

    @Test
    void differentEarlierResultsMoveAsideTogether() {
        lab.run(STUDY).finished();
        Map<String, String> night = Lab.filesIn(lab.results);
        lab.run(STUDY).finished();
        assertFalse(Files.exists(lab.results.resolve("earlier")));
        Scripts.Ran quick = lab.run(QUICK).finished();
        assertSays(onlyEarlier(lab.results).toString(), Lab.notices(quick));
        assertEquals(night, Lab.filesIn(onlyEarlier(lab.results)));
        assertEquals(
                Set.of("same.csv", "e.csv", "other.csv", "report.html"),
                Lab.filesIn(lab.results).keySet());
    }

    @Test
    void theUsersOwnFilesAreNeverTouched() {
        lab.save("report.html", "mine");
        Settings here = Settings.defaults(lab.folder);
        lab.run(STUDY, here).finished();
        lab.save("copy.csv", "edited");
        lab.run(QUICK, here).finished();
        assertEquals(
                Set.of("same.csv", "e.csv", "hrn_report.html"),
                Lab.filesIn(onlyEarlier(lab.folder)).keySet());
        for (String name : List.of("copy.csv", "study.hrn", "report.html")) {
            assertSays(
                    "is in the way",
                    lab.run(QUICK.replace("other.csv", name), here).outcome().message());
        }
        Map<String, String> files = Lab.filesIn(lab.folder);
        assertEquals(List.of("mine", "edited"), List.of(files.get("report.html"), files.get("copy.csv")));
    }

    @Test
    void anotherScriptsResultsStayUnlessTheyAreInTheWay() {
        lab.run(STUDY).finished();
        Scripts.run(lab.save("second.hrn", "print(1)"), Settings.defaults(lab.results))
                .finished();
        assertEquals(
                Set.of("report.html"), Lab.filesIn(onlyEarlier(lab.results)).keySet());
    }

    @Test
    void oneCommandHasTheFolderAtATime() {
        var other = new ResultsFolder(lab.results, unused -> {});
        other.takeFor("other.hrn");
        assertSays("another hrn command is using", lab.run(STUDY).outcome().message());
        other.release();
        lab.run(STUDY).finished();
    }

    @Test
    void nothingIsWrittenOutsideOrHidden() throws IOException {
        Path outside = Scripts.folder().toAbsolutePath();
        Files.createSymbolicLink(Files.createDirectories(lab.results).resolve("door"), outside);
        Files.createSymbolicLink(lab.results.resolve("link.csv"), outside.resolve("x.csv"));
        Map.of(
                        "../x.csv",
                        "inside the results folder",
                        outside + "/x.csv",
                        "inside the results folder",
                        "door/x.csv",
                        "through a link",
                        "door/deeper/x.csv",
                        "through a link",
                        "link.csv",
                        "through a link",
                        ".hrn/files",
                        "would be hidden")
                .forEach((name, reason) -> assertSays(
                        reason,
                        lab.run(STUDY.replace("copy.csv", name)).outcome().message()));
        Files.createSymbolicLink(
                Files.createDirectories(lab.folder.resolve("sent")).resolve(".hrn"), outside);
        assertSays(
                "through a link",
                lab.run(STUDY, Settings.defaults(lab.folder.resolve("sent")))
                        .outcome()
                        .message());
        assertEquals(List.of(), TextFiles.namesIn(outside));
    }

    @Test
    void aForgedListOfFilesMovesNothingFromOutside() throws IOException {
        lab.run(STUDY).finished();
        Path outside = lab.save("notes.txt", "mine");
        Path ledger = lab.results.resolve(".hrn/files");
        String author = Files.readAllLines(ledger).get(1).split("\t", -1)[1];
        Files.writeString(
                ledger, Scripts.read(ledger) + "\n" + Ledger.mark(outside) + "\t" + author + "\t../notes.txt");
        lab.run(QUICK).finished();
        assertEquals("mine", Scripts.read(outside));
    }
}
