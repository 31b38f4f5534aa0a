package hrn.workspace;

import hrn.files.Checksum;
import hrn.report.Event;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Sums up what a script prints, claims and writes. Pictures are left out, as they depend on the machine's fonts. */
final class ResultChecksums implements Consumer<Event> {
    /** No file can have this name. */
    static final String PRINTED = ".printed";

    private final Checksum printed = new Checksum();
    private final Map<String, String> sums = new TreeMap<>();

    @Override
    public void accept(Event event) {
        if (event instanceof Event.Printed print) {
            printed.add(print.text());
        } else if (event instanceof Event.Claim claim) {
            printed.add(claim.line());
        } else if (event instanceof Event.Written file) {
            sums.put(file.name(), Checksum.of(file.bytes()));
        } else if (event instanceof Event.Shown picture) {
            sums.remove(picture.name());
        }
    }

    /** By the name of each result. Call it once, at the end. */
    Map<String, String> finish() {
        sums.put(PRINTED, printed.text());
        return sums;
    }
}
