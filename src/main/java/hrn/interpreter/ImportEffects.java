package hrn.interpreter;

import hrn.files.ResultsFolder;
import hrn.files.TextFiles;
import hrn.report.Event;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** A module that is being used reads its own files, and gives nothing out. */
final class ImportEffects implements Effects {
    private final Path folder;
    private final Map<String, String> files = new HashMap<>();

    ImportEffects(Path folder) {
        this.folder = folder;
    }

    @Override
    public void emit(Event event) {
        // Its printing and claims belong to a run of the module itself.
    }

    @Override
    public String read(String name) {
        String own = files.get(ResultsFolder.key(name));
        return own != null ? own : TextFiles.read(TextFiles.resolve(folder, name), name);
    }

    @Override
    public void write(String name, byte[] content) {
        files.put(ResultsFolder.confined(name), new String(content, StandardCharsets.UTF_8));
    }

    @Override
    public String freshName(String stem, String extension) {
        return ScriptEffects.freshName(stem, extension, files::containsKey);
    }
}
