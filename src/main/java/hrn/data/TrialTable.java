package hrn.data;

import hrn.base.Problem;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Trials as a table with a row for each step, and back. */
public final class TrialTable {
    private static final List<String> COLUMNS = List.of("trial", "step", "step_type", "input", "expected");

    private TrialTable() {}

    public static Table table(List<Trial> trials) {
        var table = new TableBuilder();
        COLUMNS.forEach(table::declare);
        for (int number = 1; number <= trials.size(); number++) {
            Trial trial = trials.get(number - 1);
            for (int i = 0; i < trial.steps().size(); i++) {
                Trial.Step step = trial.steps().get(i);
                RecordValue notes = trial.notes().with(step.notes());
                if (notes.names().contains("step_type")) {
                    throw new Problem("a note is called `step_type`, and the table needs that name", "rename the note");
                }
                table.add(new RecordValue(
                                COLUMNS,
                                new Num(number),
                                new Num(i + 1),
                                new Text(step.phase().word()),
                                step.input(),
                                step.expected())
                        .with(notes));
            }
        }
        return table.build();
    }

    /** Other columns become notes, except the reserved ones. */
    public static ListValue trials(Table table, List<String> reserved) {
        ListValue inputs = table.column("input");
        if (table.holdsNetwork()) {
            throw new Problem("a trial cannot hold a network");
        }
        List<List<Integer>> trials = rowsByTrial(table);
        Map<Boolean, List<String>> notes = table.names().stream()
                .filter(name -> !COLUMNS.contains(name) && !reserved.contains(name))
                .collect(Collectors.partitioningBy(name -> labelsWholeTrials(table.column(name), trials)));
        List<String> ofTrials = notes.getOrDefault(true, List.of());
        List<String> ofSteps = notes.getOrDefault(false, List.of());
        return ListValue.of(trials.stream()
                .map(rows -> new Trial(
                        rows.stream()
                                .map(row -> step(table, row, inputs.get(row), ofSteps))
                                .toList(),
                        cells(table, rows.get(0), ofTrials)))
                .toList());
    }

    private static boolean labelsWholeTrials(ListValue column, List<List<Integer>> trials) {
        return trials.stream()
                .allMatch(rows -> rows.stream().allMatch(row -> column.get(row).equals(column.get(rows.get(0)))));
    }

    private static RecordValue cells(Table table, int row, List<String> names) {
        return new RecordValue(
                names, names.stream().map(name -> table.column(name).get(row)).toArray(Value[]::new));
    }

    private static Trial.Step step(Table table, int row, Value input, List<String> noteNames) {
        Value expected = table.has("expected") ? table.column("expected").get(row) : None.NONE;
        RecordValue notes = cells(
                table,
                row,
                noteNames.stream()
                        .filter(name -> table.column(name).get(row) != None.NONE)
                        .toList());
        if (!table.has("step_type")) {
            return Targets.step(input, expected, notes);
        }
        Value type = table.column("step_type").get(row);
        Trial.Phase phase = Stream.of(Trial.Phase.values())
                .filter(candidate -> type.equals(new Text(candidate.word())))
                .findFirst()
                .orElseThrow(() -> unfit("step_type", "\"study\", \"present\" or \"test\"", row, type));
        return new Trial.Step(phase, input, expected, notes);
    }

    /** Trials come as they first appear. Each subject has trials of their own. */
    private static List<List<Integer>> rowsByTrial(Table table) {
        if (!table.has("trial") && table.has("step")) {
            throw new Problem("the table has `step` but no `trial`, which says where each trial begins");
        } else if (!table.has("trial")) {
            return IntStream.range(0, table.rowCount()).mapToObj(List::of).toList();
        }
        Map<List<Value>, TreeMap<Double, Integer>> trials = new LinkedHashMap<>();
        for (int row = 0; row < table.rowCount(); row++) {
            Value trial = table.column("trial").get(row);
            Value step = table.has("step") ? table.column("step").get(row) : new Num(row);
            if (trial == None.NONE) {
                throw unfit("trial", "filled in on every row", row, trial);
            }
            if (!(step instanceof Num position)) {
                throw unfit("step", "a number", row, step);
            }
            TreeMap<Double, Integer> rows = trials.computeIfAbsent(
                    List.of(
                            trial,
                            table.has("subject") ? table.column("subject").get(row) : None.NONE),
                    unused -> new TreeMap<>());
            boolean resumes =
                    !table.has("step") && !rows.isEmpty() && rows.lastEntry().getValue() != row - 1;
            if (rows.put(position.value(), row) != null || resumes) {
                throw new Problem(
                        "trial " + trial.quoted() + (resumes ? " begins" : " has step " + step.show())
                                + " a second time in row " + (row + 1),
                        "give each trial a number of its own, or choose one block with `where`");
            }
        }
        return trials.values().stream().map(rows -> List.copyOf(rows.values())).toList();
    }

    private static Problem unfit(String column, String wanted, int row, Value found) {
        return new Problem(
                "`" + column + "` must be " + wanted + ", but row " + (row + 1) + " has " + found.describe());
    }
}
