package hrn.lsp;

import static hrn.lsp.Editor.await;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hrn.Scripts;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ServerIT {
    private static Path folder;
    private static Editor editor;

    @BeforeAll
    static void start() throws IOException {
        folder = Files.createDirectory(Scripts.folder().resolve("my lab")).toAbsolutePath();
        editor = new Editor(folder);
    }

    @AfterAll
    static void stop() throws InterruptedException {
        await(editor.server.shutdown());
        editor.server.exit();
        assertEquals(0, editor.process.waitFor());
        assertEquals(List.of(), editor.complaints());
    }

    private static String uri(String name) {
        return folder.resolve(name).toUri().toString();
    }

    private static Range range(int line, int from, int to) {
        return new Range(new Position(line, from), new Position(line, to));
    }

    @Test
    void marksComeAndGoWithTheText() throws InterruptedException {
        String uri = uri("marks.hrn");
        editor.open(uri, "\uFEFFx = TRUE\r\nprint(\"😀\", prnt(x))\r\n");
        List<Diagnostic> marks = editor.marks(uri, 2).getDiagnostics();
        assertEquals(
                List.of(range(0, 5, 9), range(1, 12, 16)),
                marks.stream().map(Diagnostic::getRange).toList());
        assertEquals(
                "nothing is called `TRUE`\nhint: write `true`",
                marks.get(0).getMessage().getLeft());
        editor.change(uri, "x = y\n");
        editor.marks(uri, 1);
        editor.close(uri);
        editor.marks(uri, 0);
    }

    @Test
    void anImportIsReadFromItsUnsavedText() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("models.hrn"), "\nfunction half(x) { return y / 2 }\n");
        String uri = "untitled:Untitled-1";
        editor.open(uri, "# notes\nuse \"models.hrn\"\nprint(half(4))\n");
        Diagnostic mark = editor.marks(uri, 1).getDiagnostics().get(0);
        assertEquals(range(1, 0, 16), mark.getRange());
        assertTrue(mark.getMessage().getLeft().startsWith("in models.hrn, line 2: nothing is called `y`"));
        assertEquals(
                new Location(uri("models.hrn"), range(1, 26, 27)),
                mark.getRelatedInformation().get(0).getLocation());
        editor.open(uri("models.hrn"), "function half(x) { return x / 2 }\n");
        editor.marks(uri, 0);
        assertEquals(List.of(new Location(uri("models.hrn"), range(0, 9, 13))), definition(uri, 2, 7));
    }

    private static List<? extends Location> definition(String uri, int line, int column) {
        return await(editor.documents()
                        .definition(new DefinitionParams(new TextDocumentIdentifier(uri), new Position(line, column))))
                .getLeft();
    }

    @Test
    void itCompletesExplainsAndOpensTheStdlib() {
        var id = new TextDocumentIdentifier(uri("asking.hrn"));
        editor.open(id.getUri(), "use networks\r\nnet = MCN(2)\r\nprint(net.");
        List<CompletionItem> items = await(editor.documents().completion(new CompletionParams(id, new Position(2, 10))))
                .getLeft();
        assertEquals(
                List.of("x", "setting", "answer"),
                items.stream().map(CompletionItem::getLabel).toList());
        Hover hover = await(editor.documents().hover(new HoverParams(id, new Position(1, 7))));
        assertTrue(hover.getContents().getRight().getValue().contains("mirrored cascaded network"));
        Location place = definition(id.getUri(), 1, 7).get(0);
        List<String> lines =
                Scripts.read(Path.of(URI.create(place.getUri()))).lines().toList();
        assertTrue(lines.get(place.getRange().getStart().getLine()).startsWith("network MCN("));
        assertEquals(List.of(), definition(id.getUri(), 99, 99));
        assertEquals(List.of(), definition(uri("never_opened.hrn"), 0, 0));
    }

    @Test
    void itColoursKeywordsOnlyWhereTheyAreKeywords() {
        var id = new TextDocumentIdentifier(uri("colours.hrn"));
        editor.open(id.getUri(), "seed 12\r\n\r\nseed = \"é\" # a");
        assertEquals(
                List.of(0, 0, 4, 1, 0, 0, 5, 2, 2, 0, 2, 7, 3, 3, 0, 0, 4, 3, 0, 0),
                await(editor.documents().semanticTokensFull(new SemanticTokensParams(id)))
                        .getData());
    }

    @Test
    void itFormatsOnlyWhatParses() {
        String uri = uri("untidy.hrn");
        var params = new DocumentFormattingParams(new TextDocumentIdentifier(uri), new FormattingOptions(2, true));
        editor.open(uri, "\uFEFFx=1");
        assertEquals(
                List.of(new TextEdit(range(0, 1, 4), "x = 1\n")),
                await(editor.documents().formatting(params)));
        editor.change(uri, "x<-1");
        assertEquals(List.of(), await(editor.documents().formatting(params)));
    }

    @Test
    void itEndsWhenTheEditorGoesAway() throws IOException, InterruptedException {
        Process abandoned = new Editor(folder).process;
        abandoned.getOutputStream().close();
        assertTrue(abandoned.waitFor(60, TimeUnit.SECONDS));
        assertEquals(1, abandoned.exitValue());
    }
}
