package hrn.lsp;

import hrn.base.DeepThread;
import hrn.files.TextFiles;
import hrn.interpreter.Loader;
import hrn.interpreter.Unit;
import hrn.syntax.Formatter;
import hrn.syntax.Span;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.TextDocumentService;

/** Keeps the scripts that the editor has open, checks them as they change, and answers questions about them. */
final class Documents implements TextDocumentService {
    /** Keys that are pressed closer together than this share one check. */
    private static final long PAUSE_MILLISECONDS = 100;

    private final Map<String, Document> open = new ConcurrentHashMap<>();
    private final Locations locations = new Locations();
    private final AtomicLong changes = new AtomicLong();
    private final Executor checker = CompletableFuture.delayedExecutor(
            PAUSE_MILLISECONDS, TimeUnit.MILLISECONDS, Executors.newSingleThreadExecutor(DeepThread::of));
    private Consumer<PublishDiagnosticsParams> publish = unheard -> {};
    private Path untitledFolder = Path.of("").toAbsolutePath();

    void connect(LanguageClient client) {
        publish = client::publishDiagnostics;
    }

    /** Says where a script that has no file yet looks for the files it uses. */
    void keepUntitledIn(Path folder) {
        untitledFolder = folder;
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams params) {
        TextDocumentItem item = params.getTextDocument();
        keep(item.getUri(), item.getVersion(), item.getText());
    }

    @Override
    public void didChange(DidChangeTextDocumentParams params) {
        VersionedTextDocumentIdentifier changed = params.getTextDocument();
        params.getContentChanges().forEach(change -> keep(changed.getUri(), changed.getVersion(), change.getText()));
    }

    private void keep(String uri, int version, String text) {
        Path file = Document.fileOf(uri).orElseGet(() -> untitledFolder.resolve("untitled"));
        open.put(uri, new Document(uri, version, text, file));
        checkSoon();
    }

    @Override
    public void didSave(DidSaveTextDocumentParams params) {
        checkSoon();
    }

    @Override
    public void didClose(DidCloseTextDocumentParams params) {
        String uri = params.getTextDocument().getUri();
        open.remove(uri);
        // It waits its turn, so that no check that has begun can put the marks back.
        checker.execute(() -> publish.accept(new PublishDiagnosticsParams(uri, List.of())));
        checkSoon();
    }

    /** Checks every open script, since any of them may use the one that changed. */
    void checkSoon() {
        long change = changes.incrementAndGet();
        checker.execute(() -> open.values().stream()
                .takeWhile(unused -> changes.get() == change)
                .forEach(document -> publish.accept(Marks.of(document, load(document), locations))));
    }

    private Unit load(Document document) {
        Map<Path, String> drafts = new HashMap<>();
        open.values().forEach(other -> drafts.put(TextFiles.identity(other.file()), other.text()));
        return new Loader(drafts).load(document.source(), document.file());
    }

    private Optional<Question> question(TextDocumentPositionParams params) {
        return Optional.ofNullable(open.get(params.getTextDocument().getUri()))
                .map(document -> new Question(document, load(document), document.offset(params.getPosition())));
    }

    @Override
    public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(CompletionParams params) {
        return CompletableFuture.completedFuture(
                Either.forLeft(question(params).map(Question::completions).orElse(List.of())));
    }

    @Override
    public CompletableFuture<Hover> hover(HoverParams params) {
        return CompletableFuture.completedFuture(
                question(params).flatMap(Question::hover).orElse(null));
    }

    @Override
    public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>> definition(
            DefinitionParams params) {
        return CompletableFuture.completedFuture(
                Either.forLeft(question(params).flatMap(question -> question.definition(locations)).stream()
                        .toList()));
    }

    @Override
    public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams params) {
        Document document = open.get(params.getTextDocument().getUri());
        return CompletableFuture.completedFuture(document == null ? null : Colours.of(document));
    }

    /** A script that does not parse gets no edits; its marks say why. */
    @Override
    public CompletableFuture<List<? extends TextEdit>> formatting(DocumentFormattingParams params) {
        Document document = open.get(params.getTextDocument().getUri());
        if (document != null
                && Formatter.format(document.source()) instanceof Formatter.Formatted formatted
                && !formatted.text().equals(document.source().text())) {
            // Editors give new text the document's own line ends.
            var whole = new Span(document.source(), 0, document.source().text().length());
            return CompletableFuture.completedFuture(List.of(new TextEdit(document.range(whole), formatted.text())));
        }
        return CompletableFuture.completedFuture(List.of());
    }
}
