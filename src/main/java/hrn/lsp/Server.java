package hrn.lsp;

import hrn.base.DeepThread;
import hrn.base.Version;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;

/** The language server's life: it says what it can do, serves until it is told to stop, and ends. */
public final class Server implements LanguageServer {
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final Documents documents = new Documents();
    private volatile boolean isShutDown;

    private Server() {}

    /** Returns when the editor says to exit or goes away, and tells whether it asked for a shutdown first. */
    public static boolean serve(InputStream in, OutputStream out) {
        var server = new Server();
        // Requests are answered on the thread that reads them, which needs the stack for a deep script.
        ExecutorService threads = Executors.newCachedThreadPool(DeepThread::of);
        Launcher<LanguageClient> launcher =
                LSPLauncher.createServerLauncher(server, in, out, threads, Function.identity());
        server.documents.connect(launcher.getRemoteProxy());
        Future<Void> listening = launcher.startListening();
        threads.execute(() -> server.exitAfter(listening));
        try {
            return server.ended.get();
        } catch (InterruptedException | ExecutionException stopped) {
            return false;
        } finally {
            threads.shutdownNow();
        }
    }

    private void exitAfter(Future<Void> listening) {
        try {
            listening.get();
            exit();
        } catch (InterruptedException | ExecutionException broken) {
            ended.complete(false);
        }
    }

    @Override
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        Stream.ofNullable(params.getWorkspaceFolders())
                .flatMap(List::stream)
                .findFirst()
                .flatMap(folder -> Document.fileOf(folder.getUri()))
                .ifPresent(documents::keepUntitledIn);
        var sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Full);
        sync.setSave(true);
        var capabilities = new ServerCapabilities();
        capabilities.setTextDocumentSync(sync);
        capabilities.setCompletionProvider(new CompletionOptions(false, List.of(".", "\"", "/")));
        capabilities.setSemanticTokensProvider(new SemanticTokensWithRegistrationOptions(Colours.LEGEND, true));
        capabilities.setHoverProvider(true);
        capabilities.setDefinitionProvider(true);
        capabilities.setDocumentFormattingProvider(true);
        return CompletableFuture.completedFuture(
                new InitializeResult(capabilities, new ServerInfo("hrn", Version.number())));
    }

    @Override
    public CompletableFuture<Object> shutdown() {
        isShutDown = true;
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void exit() {
        ended.complete(isShutDown);
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return documents;
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return new WorkspaceService() {
            @Override
            public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
                documents.checkSoon();
            }

            @Override
            public void didChangeConfiguration(DidChangeConfigurationParams params) {}
        };
    }

    @Override
    public void setTrace(SetTraceParams params) {}
}
