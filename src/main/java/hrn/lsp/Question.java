package hrn.lsp;

import hrn.base.Problem;
import hrn.base.Words;
import hrn.builtins.Builtins;
import hrn.files.TextFiles;
import hrn.interpreter.Builtin;
import hrn.interpreter.Loader;
import hrn.interpreter.Options;
import hrn.interpreter.Unit;
import hrn.syntax.Span;
import hrn.syntax.Stmt;
import hrn.workspace.Help;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** What an editor can ask about one place in a script. */
final class Question {
    private final Document document;
    private final Unit unit;
    private final int offset;
    private final Cursor cursor;
    private final Visible visible;

    Question(Document document, Unit unit, int offset) {
        this.document = document;
        this.unit = unit;
        this.offset = offset;
        this.cursor = new Cursor(document.source(), offset);
        this.visible = new Visible(unit, offset);
    }

    List<CompletionItem> completions() {
        // A quote or a slash opens the list for the sake of `use "lab/`, and must not do so in `a /`.
        if (!(cursor.slot() instanceof Cursor.File) && document.source().text().startsWith("/", offset - 1)) {
            return List.of();
        }
        Map<String, CompletionItem> items = new LinkedHashMap<>();
        for (Meaning meaning : choices().toList()) {
            boolean isLabel = meaning.kind() == CompletionItemKind.Property;
            String text = meaning.name() + (isLabel ? " = " : "");
            var item = new CompletionItem(text.strip());
            item.setKind(meaning.kind());
            item.setDetail(meaning.detail());
            item.setDocumentation(new MarkupContent(MarkupKind.MARKDOWN, meaning.help()));
            item.setSortText(String.format(Locale.ROOT, "%05d", items.size()));
            item.setFilterText(meaning.name());
            item.setTextEdit(Either.forLeft(new TextEdit(
                    document.range(cursor.typed()), isLabel && cursor.isBefore("=") ? meaning.name() : text)));
            items.putIfAbsent(text, item);
        }
        return List.copyOf(items.values());
    }

    Optional<Hover> hover() {
        return meaning()
                .map(meaning -> new Hover(
                        new MarkupContent(MarkupKind.MARKDOWN, meaning.help()), document.range(cursor.word())));
    }

    Optional<Location> definition(Locations locations) {
        return unit.script().statements().stream()
                .filter(statement -> statement.span().start() <= offset
                        && offset <= statement.span().end())
                .flatMap(statement -> statement instanceof Stmt.Use use ? unit.usedBy(use).stream() : Stream.empty())
                .findFirst()
                .map(used -> new Span(used.script().source(), 0, 0))
                .or(() -> meaning().flatMap(Meaning::origin))
                .map(origin -> locations.of(origin, document));
    }

    /** Everything that could stand here, the likeliest first. */
    private Stream<Meaning> choices() {
        Cursor.Slot slot = cursor.slot();
        if (slot instanceof Cursor.Module) {
            return Loader.stdlibNames().stream().map(Question::module);
        } else if (slot instanceof Cursor.File file) {
            return files(file.folder());
        } else if (slot instanceof Cursor.Member member) {
            return Members.of(member.owner(), visible).stream();
        } else if (slot instanceof Cursor.Option option) {
            boolean ofWeights = visible.isInNetwork() && option.keyword().equals("with");
            Set<String> options = (ofWeights ? Options.OF_WEIGHTS : Options.OF_TRAINING).keySet();
            return keywords(CompletionItemKind.Property).filter(keyword -> options.contains(keyword.name()));
        } else if (slot instanceof Cursor.Argument argument) {
            return Stream.concat(arguments(argument.callee()), names());
        }
        return slot instanceof Cursor.Name ? names() : Stream.empty();
    }

    /** What the word under the cursor stands for. */
    private Optional<Meaning> meaning() {
        String word = Normalizer.normalize(cursor.word().text(), Normalizer.Form.NFC);
        Cursor.Slot slot = cursor.slot();
        Predicate<Meaning> isWord = meaning -> meaning.name().equals(word);
        if (cursor.isOnKeyword()) {
            return keywords(CompletionItemKind.Keyword).filter(isWord).findFirst();
        } else if (slot instanceof Cursor.Argument argument && cursor.isBefore("=")) {
            return arguments(argument.callee()).filter(isWord).findFirst();
        } else if (slot instanceof Cursor.Name || slot instanceof Cursor.Argument) {
            return (cursor.isBefore("(") ? visible.callee(word) : visible.value(word))
                    .or(() -> names().filter(isWord).findFirst());
        }
        return choices().filter(isWord).findFirst();
    }

    private Stream<Meaning> names() {
        return Stream.concat(
                visible.all().stream(),
                keywords(CompletionItemKind.Keyword)
                        .filter(keyword -> !Options.OF_TRAINING.containsKey(keyword.name())
                                && !keyword.name().equals("rate_factor")));
    }

    private static Stream<Meaning> keywords(CompletionItemKind kind) {
        return Help.keywords().stream()
                .flatMap(entry -> Stream.concat(Stream.of(entry.name()), entry.aliases().stream())
                        .map(word -> Meaning.documented(word, kind, entry)));
    }

    private Stream<Meaning> arguments(String callee) {
        List<Stmt.Definition> definitions = visible.definitionsCalled(callee).toList();
        Builtin builtin = Builtins.BY_NAME.get(callee);
        if (!definitions.isEmpty() || builtin == null) {
            return definitions.stream()
                    .flatMap(definition -> definition.formals().stream())
                    .map(formal -> Meaning.written(formal.name(), CompletionItemKind.Property, List.of()));
        }
        return builtin.parameters().stream()
                .filter(parameter ->
                        parameter.takes() == Builtin.Takes.REQUIRED || parameter.takes() == Builtin.Takes.OPTIONAL)
                .map(parameter -> Meaning.plain(parameter.name(), CompletionItemKind.Property, parameter.help()));
    }

    private static Meaning module(String name) {
        return Meaning.plain(
                name,
                CompletionItemKind.Module,
                "brings " + Words.names(new Loader().stdlib(name).exports().keySet()));
    }

    private Stream<Meaning> files(String folder) {
        try {
            return TextFiles.namesIn(TextFiles.resolve(unit.folder(), folder)).stream()
                    .filter(name -> !name.startsWith(".") && (name.endsWith(".hrn") || name.endsWith("/")))
                    .map(name -> Meaning.plain(
                            name, name.endsWith("/") ? CompletionItemKind.Folder : CompletionItemKind.File, ""));
        } catch (Problem impossibleName) {
            return Stream.empty();
        }
    }
}
