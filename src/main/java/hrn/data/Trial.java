package hrn.data;

import hrn.base.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A sequence of steps, in symbols, with notes that label all of them. */
public record Trial(List<Step> steps, RecordValue notes) implements Value {
    /** The word that added a step. */
    public enum Phase {
        STUDY,
        PRESENT,
        TEST;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The input and the expected output are each a symbol, a number, a vector, a record by layer, or `none`. */
    public record Step(Phase phase, Value input, Value expected, RecordValue notes) {}

    @Override
    public String kind() {
        return "a trial";
    }

    /** The trial as the lines of a task that would give it. */
    @Override
    public String show() {
        List<String> lines = new ArrayList<>();
        if (notes.size() > 0) {
            lines.add(noted(notes));
        }
        for (Step step : steps) {
            lines.add(step.phase().word() + " " + step.input().quoted()
                    + (step.expected() == None.NONE
                            ? ""
                            : " expect " + step.expected().quoted())
                    + (step.notes().size() == 0 ? "" : " " + noted(step.notes())));
        }
        return String.join("\n", lines);
    }

    @Override
    public String quoted() {
        return "a trial of " + Words.count(steps.size(), "step");
    }

    private static String noted(RecordValue notes) {
        String braced = notes.show();
        return "note " + braced.substring(1, braced.length() - 1);
    }
}
