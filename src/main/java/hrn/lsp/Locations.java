package hrn.lsp;

import hrn.files.TextFiles;
import hrn.interpreter.Loader;
import hrn.syntax.Source;
import hrn.syntax.Span;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.lsp4j.Location;

/** Turns spans into places that an editor can open. The stdlib is inside the program, so it is shown as a copy. */
final class Locations {
    private final Map<String, Path> copies = new ConcurrentHashMap<>();

    Location of(Span span, Document from) {
        Source source = span.source();
        if (source == from.source()) {
            return new Location(from.uri(), from.range(span));
        }
        Path file = Loader.isStdlib(source)
                ? copies.computeIfAbsent(source.name(), name -> TextFiles.temporaryCopy(name, source.text()))
                : Path.of(source.name());
        return new Location(file.toUri().toString(), from.range(span));
    }
}
