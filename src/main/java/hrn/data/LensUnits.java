package hrn.data;

import hrn.base.Limits;
import hrn.base.Words;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The input units, or the target units, that a LENS file is read into: one row of them, or named groups end to end. */
final class LensUnits {
    /** Units, counted through all the groups, that get one value. NaN is a missing value. */
    record Run(int first, int last, double value) {}

    /** As the last unit of a range, the last of its group. */
    static final int ALL = -1;

    private record Group(int start, int size) {}

    private record Recipe(double background, List<Run> runs) {}

    private static final String UNNAMED = "";

    private final DataFile file;
    private final String argument;
    private final boolean areTargets;
    private final int size;
    private final Map<String, Group> groups = new LinkedHashMap<>();

    // Faults wait for the end of the file, so that a message can say all that the file needs.
    private final Map<String, Integer> needed = new LinkedHashMap<>();
    private int faultOffset = -1;
    private String faultGroup = UNNAMED;

    // Sets repeat their patterns, and one copy of each is enough.
    private final Map<Recipe, Value> made = new HashMap<>();
    private boolean lackedInput;

    /** The sizes are a count, or a record of counts. */
    LensUnits(DataFile file, Value sizes, boolean areTargets) {
        this.file = file;
        this.areTargets = areTargets;
        argument = areTargets ? "outputs" : "inputs";
        int total = 0;
        if (sizes instanceof RecordValue record) {
            for (String name : record.names()) {
                double count = ((Num) record.field(name)).value();
                groups.put(name, new Group(total, (int) count));
                total = Limits.elements(total + count, "a pattern");
            }
        } else {
            total = Limits.elements(((Num) sizes).value(), "a pattern");
        }
        size = total;
    }

    /** Adds a range of the file, whose units count within its group. With no name, they count through all groups. */
    void place(String name, Run range, int offset, List<Run> runs) {
        Group group = name.equals(UNNAMED) ? new Group(0, size) : groups.get(name);
        needed.merge(name, range.last() + 1, Math::max);
        if (group != null && range.last() < group.size()) {
            int last = range.last() == ALL ? group.size() - 1 : range.last();
            runs.add(new Run(group.start() + range.first(), group.start() + last, range.value()));
        } else if (faultOffset < 0 && size > 0) {
            faultOffset = offset;
            faultGroup = name;
        }
    }

    void requireFit() {
        if (faultOffset < 0) {
            return;
        }
        Group group = faultGroup.equals(UNNAMED) ? new Group(0, size) : groups.get(faultGroup);
        if (group == null) {
            throw file.problemAt(
                    faultOffset,
                    "`" + argument + "` has no group " + DataFile.cited(faultGroup),
                    "give a size for each group, in the network's order; the file needs at least " + argument + " = "
                            + needed.entrySet().stream()
                                    .filter(need -> !need.getKey().equals(UNNAMED))
                                    .map(need -> need.getKey() + " = " + Math.max(1, need.getValue()))
                                    .collect(Collectors.joining(", ", "{", "}")));
        }
        throw file.problemAt(
                faultOffset,
                (faultGroup.equals(UNNAMED) ? "`" + argument + "`" : "the group `" + faultGroup + "`") + " has "
                        + Words.count(group.size(), "unit") + ", but the file needs " + needed.get(faultGroup),
                "LENS counts units from 0");
    }

    boolean lackedInput() {
        return lackedInput;
    }

    /** A vector, a record of them, or `none` if every target is missing. */
    Value pattern(double background, List<Run> runs) {
        return made.computeIfAbsent(new Recipe(background, runs), this::pattern);
    }

    private Value pattern(Recipe recipe) {
        double[] units = new double[size];
        Arrays.fill(units, recipe.background());
        recipe.runs().forEach(run -> Arrays.fill(units, run.first(), run.last() + 1, run.value()));
        if (areTargets && Targets.allMissing(units)) {
            return None.NONE;
        }
        for (int i = 0; i < size && !areTargets; i++) {
            if (Double.isNaN(units[i])) {
                lackedInput = true;
                units[i] = 0;
            }
        }
        Map<String, Value> byLayer = new LinkedHashMap<>();
        groups.forEach((name, group) -> byLayer.put(
                name, Targets.list(Arrays.copyOfRange(units, group.start(), group.start() + group.size()))));
        return groups.isEmpty() ? Targets.list(units) : RecordValue.of(byLayer);
    }
}
