package hrn.interpreter;

import hrn.files.ResultsFolder;
import hrn.report.Event;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Keeps what one run of an experiment gives out, until its turn comes. */
final class RunEffects implements Effects {
    final List<Event> events = new ArrayList<>();
    final Set<RunOutcome.Reading> readings = new LinkedHashSet<>();

    private final ScriptEffects before;
    private final String subject;
    private final Map<String, byte[]> files = new HashMap<>();

    RunEffects(ScriptEffects before, String subject) {
        this.before = before;
        this.subject = subject;
    }

    @Override
    public void emit(Event event) {
        // A sketch cannot be stored, and a new run must look no different from a stored one.
        events.add(
                event instanceof Event.Shown picture
                        ? new Event.Shown(picture.name(), picture.svg(), Event.Sketch.NONE)
                        : event);
    }

    @Override
    public byte[] readBytes(String name) {
        byte[] own = files.get(ResultsFolder.key(name));
        if (own != null) {
            return own;
        }
        return before.hasWritten(name) ? before.readBytes(name) : before.inputs.readBytes(name, this::note);
    }

    @Override
    public boolean exists(String name) {
        return files.containsKey(ResultsFolder.key(name))
                || before.hasWritten(name)
                || before.inputs.exists(name, this::note);
    }

    private void note(String name, String checksum) {
        readings.add(new RunOutcome.Reading(name, checksum));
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
