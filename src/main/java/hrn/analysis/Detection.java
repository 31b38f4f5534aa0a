package hrn.analysis;

import hrn.base.Problem;
import hrn.base.Words;
import hrn.data.ListValue;
import hrn.data.None;
import hrn.data.Num;
import hrn.data.RecordValue;
import hrn.data.Table;
import hrn.data.TableBuilder;
import hrn.data.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Signal detection from the columns `expected` and `response`. To a lure, anything but "no" is a false alarm. */
public final class Detection {
    private static final List<String> COLUMNS = List.of(
            "targets",
            "hits",
            "misses",
            "lures",
            "false_alarms",
            "correct_rejections",
            "other_to_targets",
            "other_to_lures",
            "hit_rate",
            "false_alarm_rate",
            "dprime",
            "criterion");

    /** The responses to targets, or to lures. */
    private record Tally(int yes, int no, int other) {
        int total() {
            return yes + no + other;
        }

        Tally plus(Tally more) {
            return new Tally(yes + more.yes, no + more.no, other + more.other);
        }
    }

    private record Counts(Tally targets, Tally lures) {
        int falseAlarms() {
            return lures.yes() + lures.other();
        }

        double dprime() {
            return z(targets.yes(), targets) - z(falseAlarms(), lures);
        }

        double criterion() {
            return -(z(targets.yes(), targets) + z(falseAlarms(), lures)) / 2;
        }

        RecordValue row() {
            boolean both = targets.total() > 0 && lures.total() > 0;
            return new RecordValue(
                    COLUMNS,
                    new Num(targets.total()),
                    new Num(targets.yes()),
                    new Num(targets.no() + targets.other()),
                    new Num(lures.total()),
                    new Num(falseAlarms()),
                    new Num(lures.no()),
                    new Num(targets.other()),
                    new Num(lures.other()),
                    rate(targets.yes(), targets),
                    rate(falseAlarms(), lures),
                    both ? new Num(dprime()) : None.NONE,
                    both ? new Num(criterion()) : None.NONE);
        }

        // The log-linear correction keeps a perfect score finite.
        private static double z(int count, Tally of) {
            return Distributions.z((count + 0.5) / (of.total() + 1));
        }

        private static Value rate(int count, Tally of) {
            return of.total() == 0 ? None.NONE : new Num((double) count / of.total());
        }
    }

    private final Table table;
    private final ListValue expected;
    private final ListValue responses;
    private final Value yes;
    private final Value no;
    private final Counts overall;

    public Detection(Table table, Value yes, Value no) {
        if (Cells.match(yes, no)) {
            throw new Problem("`yes` and `no` must differ, but both are " + yes.quoted());
        }
        this.table = table;
        this.expected = table.column("expected");
        this.responses = table.column("response");
        this.yes = yes;
        this.no = no;
        this.overall = count(IntStream.range(0, table.rowCount()).toArray());
        requireSome(overall.targets(), "targets", yes);
        requireSome(overall.lures(), "lures", no);
    }

    public double dprime() {
        return overall.dprime();
    }

    /** A lure with `none` in a grouping column is shared by the groups that agree with it in the others. */
    public Table byGroup(List<String> by) {
        Groups groups = Groups.of(table, by);
        List<Levels> levels =
                groups.by().stream().map(name -> new Levels(table.column(name))).toList();
        List<Counts> counts = IntStream.range(0, groups.count())
                .mapToObj(group -> count(groups.rows(group)))
                .toList();

        // Shared lures, by the columns in which they have a value and then by those values.
        Map<List<Integer>, Map<List<Integer>, Integer>> shared = new LinkedHashMap<>();
        List<Integer> shown = new ArrayList<>();
        for (int group = 0; group < groups.count(); group++) {
            RecordValue key = groups.key(group);
            List<Integer> given = IntStream.range(0, key.size())
                    .filter(i -> key.get(i) != None.NONE)
                    .boxed()
                    .toList();
            if (given.size() < key.size() && counts.get(group).lures().total() > 0) {
                shared.computeIfAbsent(given, unused -> new HashMap<>())
                        .put(codes(levels, given, groups, group), group);
            }
            if (counts.get(group).targets().total() > 0
                    || (given.size() == key.size() && counts.get(group).lures().total() > 0)) {
                shown.add(group);
            }
        }

        Map<Integer, Counts> rows = new TreeMap<>();
        Set<Integer> lent = new HashSet<>();
        for (int group : shown) {
            Tally lures = counts.get(group).lures();
            for (var lenders : shared.entrySet()) {
                Integer lender = lenders.getValue().get(codes(levels, lenders.getKey(), groups, group));
                if (lender != null && lender != group) {
                    lures = lures.plus(counts.get(lender).lures());
                    lent.add(lender);
                }
            }
            rows.put(group, new Counts(counts.get(group).targets(), lures));
        }
        // Lures that no group shares keep a row of their own, so that none goes missing.
        shared.values().stream()
                .flatMap(lenders -> lenders.values().stream())
                .filter(group -> !lent.contains(group))
                .forEach(group -> rows.putIfAbsent(group, counts.get(group)));

        TableBuilder results = Groups.results(groups.by(), COLUMNS);
        rows.forEach((group, row) -> results.add(groups.key(group).with(row.row())));
        return results.build();
    }

    private static List<Integer> codes(List<Levels> levels, List<Integer> columns, Groups groups, int group) {
        return columns.stream()
                .map(column -> levels.get(column).of(groups.firstRow(group)))
                .toList();
    }

    private Counts count(int[] rows) {
        return new Counts(tally(rows, yes), tally(rows, no));
    }

    private Tally tally(int[] rows, Value rightAnswer) {
        int yeses = 0;
        int noes = 0;
        int others = 0;
        for (int row : rows) {
            if (!Cells.match(expected.get(row), rightAnswer)) {
                continue;
            }
            Value response = responses.get(row);
            if (response == None.NONE) {
                throw new Problem(
                        "`response` is `none` in row " + (row + 1) + ", so it is neither right nor wrong",
                        "to leave such rows out, write `t[t.response != none]`");
            } else if (Cells.match(response, yes)) {
                yeses++;
            } else if (Cells.match(response, no)) {
                noes++;
            } else {
                others++;
            }
        }
        return new Tally(yeses, noes, others);
    }

    private void requireSome(Tally tally, String what, Value answer) {
        if (tally.total() == 0) {
            List<String> present =
                    expected.asList().stream().distinct().map(Value::quoted).toList();
            throw new Problem(
                    "d' needs " + what + ", but no row has `expected` equal to " + answer.quoted(),
                    present.isEmpty()
                            ? "the table has no rows"
                            : "`expected` has " + Words.listing(present, "and")
                                    + "; `yes =` and `no =` name the two answers");
        }
    }
}
