package hrn.interpreter;

import hrn.files.ResultsFolder;
import hrn.report.Event;
import java.util.HashMap;
import java.util.Map;

/** A module that is being used reads its own files, and gives nothing out. */
final class ImportEffects implements Effects {
    private final Inputs inputs;
    private final Map<String, byte[]> files = new HashMap<>();

    ImportEffects(Inputs inputs) {
        this.inputs = inputs;
    }

    @Override
    public void emit(Event event) {
        // Its printing and claims belong to a run of the module itself.
    }

    @Override
    public byte[] readBytes(String name) {
        byte[] own = files.get(ResultsFolder.key(name));
        return own != null ? own : inputs.readBytes(name, inputs::note);
    }

    @Override
    public boolean exists(String name) {
        return files.containsKey(ResultsFolder.key(name)) || inputs.exists(name, inputs::note);
    }

    @Override
    public void write(String name, byte[] content) {
        files.put(ResultsFolder.confined(name), content);
    }

    @Override
    public String freshName(String stem, String extension) {
        return ScriptEffects.freshName(stem, extension, files::containsKey);
    }
}
