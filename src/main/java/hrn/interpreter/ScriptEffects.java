package hrn.interpreter;

import hrn.files.ResultsFolder;
import hrn.report.Event;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Where the top level of a script reads, writes and prints. */
final class ScriptEffects implements Effects {
    final Inputs inputs;

    private final ResultsFolder results;
    private final Consumer<Event> listener;

    /** While an experiment runs, its runs see the files as they were before it, whichever runs have finished. */
    private final Set<String> unseen = ConcurrentHashMap.newKeySet();

    private final Map<String, byte[]> overwritten = new ConcurrentHashMap<>();

    ScriptEffects(Inputs inputs, ResultsFolder results, Consumer<Event> listener) {
        this.inputs = inputs;
        this.results = results;
        this.listener = listener;
    }

    @Override
    public void emit(Event event) {
        if (event instanceof Event.Written file) {
            results.write(file.name(), file.bytes());
        }
        listener.accept(event);
    }

    /** Gives out an event of a run, while later runs may still be going. */
    synchronized void emitFromRun(Event event) {
        if (event instanceof Event.Written file && !unseen.contains(file.name())) {
            if (!results.hasWritten(file.name())) {
                unseen.add(file.name());
            } else if (!overwritten.containsKey(file.name())) {
                overwritten.put(file.name(), results.readBytes(file.name()));
            }
        }
        emit(event);
    }

    void endExperiment() {
        unseen.clear();
        overwritten.clear();
    }

    synchronized boolean hasWritten(String name) {
        return results.hasWritten(name) && !unseen.contains(ResultsFolder.key(name));
    }

    @Override
    public synchronized byte[] readBytes(String name) {
        byte[] earlier = overwritten.get(ResultsFolder.key(name));
        if (earlier != null) {
            return earlier;
        }
        return hasWritten(name) ? results.readBytes(name) : inputs.readBytes(name, inputs::note);
    }

    @Override
    public boolean exists(String name) {
        return hasWritten(name) || inputs.exists(name, inputs::note);
    }

    @Override
    public void write(String name, byte[] content) {
        emit(new Event.Written(ResultsFolder.confined(name), ByteBuffer.wrap(content)));
    }

    @Override
    public String freshName(String stem, String extension) {
        return freshName(stem, extension, results::hasWritten);
    }

    static String freshName(String stem, String extension, Predicate<String> isTaken) {
        return ResultsFolder.freshName(stem, extension.startsWith(".") ? extension : "." + extension, isTaken);
    }
}
