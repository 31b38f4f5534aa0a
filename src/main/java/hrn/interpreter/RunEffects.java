package hrn.interpreter;

import hrn.files.ResultsFolder;
import hrn.report.Event;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps what one run of an experiment gives out, until its turn comes. */
final class RunEffects implements Effects {
    final List<Event> events = new ArrayList<>();

    private final ScriptEffects before;
    private final String subject;
    private final Map<String, byte[]> files = new HashMap<>();

    RunEffects(ScriptEffects before, String subject) {
        this.before = before;
        this.subject = subject;
    }

    @Override
    public void emit(Event event) {
        events.add(event);
    }

    @Override
    public byte[] readBytes(String name) {
        byte[] own = files.get(ResultsFolder.key(name));
        return own == null ? before.readBytes(name) : own;
    }

    @Override
    public boolean exists(String name) {
        return files.containsKey(ResultsFolder.key(name)) || before.exists(name);
    }

    @Override
    public void write(String name, byte[] content) {
        var file = new Event.Written(ResultsFolder.confined(name), ByteBuffer.wrap(content));
        files.put(file.name(), content);
        events.add(file);
    }

    @Override
    public String freshName(String stem, String extension) {
        return ScriptEffects.freshName(
                stem + "_" + subject.replaceAll("[^\\p{L}\\p{N}.-]", "_"),
                extension,
                name -> files.containsKey(name) || before.hasWritten(name));
    }
}
