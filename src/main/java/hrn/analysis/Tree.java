package hrn.analysis;

import hrn.base.Numbers;
import hrn.base.Problem;
import hrn.base.Words;
import hrn.data.Fielded;
import hrn.data.ListValue;
import hrn.data.Num;
import hrn.data.RecordValue;
import hrn.data.Table;
import hrn.data.TableBuilder;
import hrn.data.Text;
import hrn.data.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A hierarchical clustering. As in SciPy, the n leaves are numbered from 0, merge i makes cluster n + i, and merges
 * come lowest first.
 */
public record Tree(List<String> labels, List<Tree.Merge> merges) implements Fielded {
    private static final int MOST_LEAVES_DRAWN = 100;
    private static final List<String> FIELDS = List.of("labels", "order", "heights", "merges");
    private static final List<String> MERGE_COLUMNS = List.of("cluster", "left", "right", "height", "size");

    public record Merge(int left, int right, double height) {}

    /** The leaves from left to right, in which order no branches cross. */
    public List<Integer> leafOrder() {
        return leaves(root());
    }

    /** Undoes the highest merges to leave this many groups, which are numbered from 1 as their first leaves come. */
    public Table cut(int groups) {
        int n = labels.size();
        if (groups > n) {
            throw new Problem(
                    "cannot make " + Words.count(groups, "group") + " from a tree of " + Words.count(n, "pattern"));
        }
        int[] top = IntStream.range(0, 2 * n - groups).toArray();
        for (int i = n - groups - 1; i >= 0; i--) {
            top[merges.get(i).left()] = top[n + i];
            top[merges.get(i).right()] = top[n + i];
        }
        Map<Integer, Integer> numbers = new HashMap<>();
        var table = new TableBuilder();
        for (int leaf = 0; leaf < n; leaf++) {
            int group = numbers.computeIfAbsent(top[leaf], unused -> numbers.size() + 1);
            table.add(new RecordValue(List.of("label", "group"), new Text(labels.get(leaf)), new Num(group)));
        }
        return table.build();
    }

    @Override
    public List<String> names() {
        return FIELDS;
    }

    @Override
    public Value field(String name) {
        var fields = new RecordValue(
                FIELDS,
                ListValue.ofTexts(labels),
                ListValue.ofNumbers(
                        leafOrder().stream().mapToDouble(leaf -> leaf + 1).toArray()),
                ListValue.ofNumbers(merges.stream().mapToDouble(Merge::height).toArray()),
                mergeTable());
        return Fields.find(fields, name, "this tree");
    }

    @Override
    public String kind() {
        return "a cluster tree";
    }

    @Override
    public String quoted() {
        return kind() + " of " + Words.count(labels.size(), "pattern");
    }

    @Override
    public String show() {
        if (labels.size() > MOST_LEAVES_DRAWN) {
            return quoted() + ", too many to print: `plot` draws it, and `cut_tree` gives its groups";
        }
        var text = new StringBuilder(quoted());
        outline(root(), "", "", text);
        return text.toString();
    }

    private void outline(int node, String branch, String indent, StringBuilder text) {
        text.append('\n').append(branch);
        if (node < labels.size()) {
            text.append(labels.get(node));
            return;
        }
        Merge merge = merges.get(node - labels.size());
        text.append('(').append(Numbers.show(merge.height(), 4)).append(')');
        outline(merge.left(), indent + "|- ", indent + "|  ", text);
        outline(merge.right(), indent + "`- ", indent + "   ", text);
    }

    /** Scripts count from 1. */
    private Table mergeTable() {
        int n = labels.size();
        int[] sizes = new int[n + merges.size()];
        Arrays.fill(sizes, 1);
        TableBuilder table = Groups.results(List.of(), MERGE_COLUMNS);
        for (int i = 0; i < merges.size(); i++) {
            Merge merge = merges.get(i);
            sizes[n + i] = sizes[merge.left()] + sizes[merge.right()];
            table.add(new RecordValue(
                    MERGE_COLUMNS,
                    new Num(n + i + 1),
                    new Num(merge.left() + 1),
                    new Num(merge.right() + 1),
                    new Num(merge.height()),
                    new Num(sizes[n + i])));
        }
        return table.build();
    }

    private int root() {
        return labels.size() + merges.size() - 1;
    }

    // A tree can be as deep as it has leaves, so this does not recurse.
    private List<Integer> leaves(int node) {
        List<Integer> leaves = new ArrayList<>();
        Deque<Integer> pending = new ArrayDeque<>(List.of(node));
        while (!pending.isEmpty()) {
            int next = pending.pop();
            if (next < labels.size()) {
                leaves.add(next);
            } else {
                pending.push(merges.get(next - labels.size()).right());
                pending.push(merges.get(next - labels.size()).left());
            }
        }
        return leaves;
    }
}
