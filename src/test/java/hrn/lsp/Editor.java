package hrn.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;

import hrn.Scripts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;

/** The editor's side of the protocol, talking to a real `hrn lsp`. */
final class Editor implements LanguageClient {
    private static final long PATIENCE_SECONDS = 120;

    final Process process;
    final LanguageServer server;
    private final BlockingQueue<PublishDiagnosticsParams> published = new LinkedBlockingQueue<>();
    private final Path log = Scripts.folder().resolve("stderr");
    private int version;

    Editor(Path folder) throws IOException {
        process = new ProcessBuilder(Path.of("hrn").toAbsolutePath().toString(), "lsp")
                .redirectError(log.toFile())
                .start();
        Launcher<LanguageServer> launcher =
                LSPLauncher.createClientLauncher(this, process.getInputStream(), process.getOutputStream());
        server = launcher.getRemoteProxy();
        var unused = launcher.startListening();
        var params = new InitializeParams();
        params.setCapabilities(new ClientCapabilities());
        params.setWorkspaceFolders(List.of(new WorkspaceFolder(folder.toUri().toString(), "lab")));
        assertEquals("hrn", await(server.initialize(params)).getServerInfo().getName());
    }

    static <T> T await(CompletableFuture<T> answer) {
        return answer.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    TextDocumentService documents() {
        return server.getTextDocumentService();
    }

    void open(String uri, String text) {
        documents().didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "hrn", ++version, text)));
    }

    void change(String uri, String text) {
        documents()
                .didChange(new DidChangeTextDocumentParams(
                        new VersionedTextDocumentIdentifier(uri, ++version),
                        List.of(new TextDocumentContentChangeEvent(text))));
    }

    void close(String uri) {
        documents().didClose(new DidCloseTextDocumentParams(new TextDocumentIdentifier(uri)));
    }

    /** Waits until the document has this many marks. */
    PublishDiagnosticsParams marks(String uri, int count) throws InterruptedException {
        while (true) {
            PublishDiagnosticsParams next =
                    Objects.requireNonNull(published.poll(PATIENCE_SECONDS, TimeUnit.SECONDS), uri);
            if (next.getUri().equals(uri) && next.getDiagnostics().size() == count) {
                return next;
            }
        }
    }

    /** What the server has complained of, leaving out the launcher's word that it is building. */
    List<String> complaints() {
        return Scripts.read(log)
                .lines()
                .filter(line -> !line.startsWith("building"))
                .toList();
    }

    @Override
    public void publishDiagnostics(PublishDiagnosticsParams params) {
        published.add(params);
    }

    @Override
    public void telemetryEvent(Object event) {}

    @Override
    public void showMessage(MessageParams message) {}

    @Override
    public void logMessage(MessageParams message) {}

    @Override
    public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
        return CompletableFuture.completedFuture(null);
    }
}
