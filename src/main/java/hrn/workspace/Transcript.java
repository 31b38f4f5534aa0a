package hrn.workspace;

import hrn.base.Problem;
import hrn.base.Resources;
import hrn.base.Words;
import hrn.data.Text;
import hrn.data.Value;
import hrn.files.TextFiles;
import hrn.interpreter.Definition;
import hrn.interpreter.Loader;
import hrn.interpreter.Unit;
import hrn.syntax.Source;
import hrn.syntax.Stmt;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a session has done, kept as the statements of a script that does the same. */
final class Transcript {
    /** Statements, and the files that they name, relative to the folder. */
    private record Passage(String text, Path folder, Set<String> files) {}

    private final List<Passage> passages = new ArrayList<>();
    private final List<String> doubts = new ArrayList<>();
    private final List<Source> usedFiles = new ArrayList<>();
    private final Set<String> fromUsedFiles = new HashSet<>();
    private final Set<String> defined = new HashSet<>();

    /** Imported definitions that were used before the session gave their names to its own. */
    private final List<Stmt.Definition> replaced = new ArrayList<>();

    void add(String text) {
        add(text, Path.of(""), Set.of());
    }

    void add(String text, Path folder, Set<String> files) {
        passages.add(new Passage(text, folder, files));
    }

    void doubt(String reason) {
        doubts.add(reason);
        add(warning(reason));
    }

    private static String warning(String doubt) {
        return SourceText.comment(Words.wrapped("WARNING: " + doubt + ".", "", "", 110));
    }

    /** The standard modules need no such line, as the script will start with those it needs. */
    void addUse(Stmt.Use use, Unit unit) {
        if (use.isFile()) {
            Unit used = unit.usedBy(use).orElseThrow();
            used.withImports().forEach(each -> usedFiles.add(each.script().source()));
            fromUsedFiles.addAll(used.exports().keySet());
            add(use.span().text(), unit.folder(), Set.of(use.module().text()));
        }
    }

    /**
     * A script's first definition of a name holds from its first line. So if the name has been used with another
     * meaning, that meaning has to be written out above.
     */
    void addDefinition(Stmt.Definition definition, Optional<Value> earlierMeaning) {
        String name = definition.name().text();
        if (defined.add(name) && earlierMeaning.isPresent() && mentioned().contains(name)) {
            if (earlierMeaning.get() instanceof Definition imported) {
                replaced.add(imported.syntax());
            } else {
                doubt("`" + name
                        + "` had another meaning before it was defined, and a script uses the new one throughout");
            }
        }
        add(SourceText.of(definition));
    }

    private Set<String> mentioned() {
        return Stream.concat(
                        passages.stream().map(Passage::text), replaced.stream().map(SourceText::of))
                .flatMap(text -> SourceText.words(text).stream())
                .collect(Collectors.toSet());
    }

    /** The script, as it must be to run from this file. The preface is a comment. */
    SavedScript asScript(Path file, String preface, Loader loader) {
        List<String> found = new ArrayList<>();
        List<String> parts = new ArrayList<>(useLines(loader));
        for (Stmt.Definition original : replaced) {
            parts.add("# This is what `" + original.name().text() + "` meant until it was defined anew, below.\n"
                    + original.span().text());
            SourceText.words(original.span().text()).stream()
                    .filter(name -> defined.contains(name)
                            && !name.equals(original.name().text()))
                    .sorted()
                    .forEach(name -> found.add("the original `"
                            + original.name().text() + "` mentions `" + name + "`, which was also defined anew"));
        }
        Path folder = TextFiles.identity(file.toAbsolutePath().resolveSibling(""));
        passages.forEach(passage -> parts.add(moved(passage, folder, found)));
        usedFiles.stream()
                .filter(Transcript::hasChanged)
                .map(source -> "`" + source.name() + "` has changed since `use` read it")
                .distinct()
                .forEach(found::add);
        String body = spaced(parts);
        Workspace.check(new Source(file.toString(), body), file)
                .forEach(mistake -> found.add("`hrn run` will refuse this as it stands: " + mistake.reason()));
        return new SavedScript(
                SourceText.comment(preface)
                        + found.stream().map(Transcript::warning).collect(Collectors.joining()) + "\n" + body,
                Stream.concat(doubts.stream(), found.stream()).toList());
    }

    private List<String> useLines(Loader loader) {
        Set<String> needed = new HashSet<>(mentioned());
        needed.removeAll(fromUsedFiles);
        String lines = Loader.stdlibNames().stream()
                .filter(module ->
                        !Collections.disjoint(loader.stdlib(module).exports().keySet(), needed))
                .map(module -> "use " + module + "\n")
                .collect(Collectors.joining());
        return lines.isEmpty() ? List.of() : List.of(lines);
    }

    /** A script finds files from its own folder, so each name is changed to lead to the same file from there. */
    private static String moved(Passage passage, Path folder, List<String> found) {
        String text = passage.text();
        Path origin = TextFiles.identity(passage.folder());
        for (String name : new TreeSet<>(passage.files())) {
            if (origin.equals(folder) || Path.of(name).isAbsolute()) {
                continue;
            }
            Path target = TextFiles.identity(origin.resolve(name));
            Path route = Objects.equals(target.getRoot(), folder.getRoot()) ? folder.relativize(target) : target;
            if (!target.startsWith(folder) && !name.endsWith(".hrn")) {
                found.add("`" + name + "` is outside the script's folder, so `hrn run` will need --allow-read "
                        + Words.shellWord(String.valueOf(target.getParent())));
            }
            if (!text.contains(quoted(name))) {
                found.add("`" + name + "` was read from " + origin + ", but the script will look for it beside itself");
            }
            text = text.replace(quoted(name), quoted(route.toString().replace(File.separatorChar, '/')));
        }
        return text;
    }

    private static String quoted(String name) {
        return SourceText.of(new Text(name)).orElseThrow();
    }

    private static boolean hasChanged(Source used) {
        try {
            return Resources.text(used.name()).isEmpty()
                    && !Workspace.read(Path.of(used.name())).text().equals(used.text());
        } catch (Problem gone) {
            return true;
        }
    }

    /** Whatever takes several lines has a blank line on each side. */
    private static String spaced(List<String> parts) {
        var text = new StringBuilder();
        boolean wasLong = false;
        for (String part : parts) {
            boolean isLong = part.contains("\n");
            text.append(!text.isEmpty() && (isLong || wasLong) ? "\n" : "")
                    .append(part.strip())
                    .append('\n');
            wasLong = isLong;
        }
        return text.toString();
    }
}
