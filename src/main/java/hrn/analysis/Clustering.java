package hrn.analysis;

import hrn.base.Cancelled;
import hrn.base.Problem;
import hrn.base.Words;
import hrn.data.ListValue;
import hrn.data.Num;
import hrn.data.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Agglomerative clustering on Euclidean distance, by chains of nearest neighbours, which takes O(n^2) time. */
public final class Clustering {
    // The distances between this many take 100 MB.
    private static final int MOST_LEAVES = 5_000;

    /** The lower triangle. A merged cluster takes over the slot of its later part. */
    private final double[][] distances;

    /** Zero for a slot that has been merged away. */
    private final int[] sizes;

    private final Linkage linkage;

    private Clustering(double[][] patterns, Linkage linkage) {
        this.linkage = linkage;
        sizes = new int[patterns.length];
        Arrays.fill(sizes, 1);
        distances = new double[patterns.length][];
        for (int i = 0; i < patterns.length; i++) {
            Cancelled.check();
            distances[i] = new double[i];
            for (int j = 0; j < i; j++) {
                distances[i][j] = Math.sqrt(Activity.squaredDistance(patterns[i], patterns[j]));
            }
        }
    }

    /** A leaf for each row, labelled by the column or else by the row's number. */
    public static Tree ofRows(Activity activity, Optional<String> label, Linkage linkage) {
        ListValue labels = label.map(activity.table()::column)
                .orElseGet(() -> ListValue.generate(activity.table().rowCount(), row -> new Num(row + 1)));
        return tree(activity.patterns().get2DData(), labels, linkage);
    }

    /** A leaf for each group's mean pattern. */
    public static Tree ofMeans(Activity activity, String by, Linkage linkage) {
        Groups groups = activity.severalGroups(by);
        return tree(
                activity.means(groups).get2DData(),
                ListValue.generate(groups.count(), group -> groups.key(group).get(0)),
                linkage);
    }

    private static Tree tree(double[][] patterns, ListValue labels, Linkage linkage) {
        if (patterns.length < 2) {
            throw new Problem("`cluster` needs at least 2 patterns, but there is only one");
        }
        if (patterns.length > MOST_LEAVES) {
            throw new Problem(
                    "there are " + Words.grouped(patterns.length) + " patterns to cluster, and the limit is "
                            + Words.grouped(MOST_LEAVES),
                    "use fewer rows, or average the rows of each group with `by =`");
        }
        return new Tree(
                labels.asList().stream().map(Value::show).toList(),
                numbered(new Clustering(patterns, linkage).mergeSlots()));
    }

    /** Follows nearest neighbours until two are each other's, and merges those. */
    private List<Tree.Merge> mergeSlots() {
        List<Tree.Merge> merges = new ArrayList<>();
        Deque<Integer> chain = new ArrayDeque<>();
        while (merges.size() < sizes.length - 1) {
            Cancelled.check();
            int tip = chain.isEmpty()
                    ? IntStream.range(0, sizes.length)
                            .filter(slot -> sizes[slot] > 0)
                            .findFirst()
                            .orElseThrow()
                    : chain.pop();
            int previous = chain.isEmpty() ? -1 : chain.element();
            int nearest = nearest(tip, previous);
            if (nearest == previous) {
                chain.pop();
                merges.add(merge(Math.min(tip, nearest), Math.max(tip, nearest)));
            } else {
                chain.push(tip);
                chain.push(nearest);
            }
        }
        return merges;
    }

    /** A tie goes to the previous link, which ends the chain, and otherwise to the earliest slot. */
    private int nearest(int tip, int previous) {
        int nearest = previous;
        double least = previous < 0 ? Double.POSITIVE_INFINITY : distance(tip, previous);
        for (int slot = 0; slot < sizes.length; slot++) {
            if (sizes[slot] > 0 && slot != tip && distance(tip, slot) < least) {
                least = distance(tip, slot);
                nearest = slot;
            }
        }
        return nearest;
    }

    private Tree.Merge merge(int a, int b) {
        double height = distance(a, b);
        for (int slot = 0; slot < sizes.length; slot++) {
            if (sizes[slot] > 0 && slot != a && slot != b) {
                distances[Math.max(slot, b)][Math.min(slot, b)] =
                        linkage.merged(distance(slot, a), distance(slot, b), height, sizes[a], sizes[b], sizes[slot]);
            }
        }
        sizes[b] += sizes[a];
        sizes[a] = 0;
        return new Tree.Merge(a, b, height);
    }

    private double distance(int a, int b) {
        return distances[Math.max(a, b)][Math.min(a, b)];
    }

    /** Orders the merges by height, and replaces each slot by the cluster that its leaf is then in. */
    private static List<Tree.Merge> numbered(List<Tree.Merge> bySlot) {
        int leaves = bySlot.size() + 1;
        int[] parent = IntStream.range(0, 2 * leaves - 1).toArray();
        List<Tree.Merge> merges = new ArrayList<>();
        for (Tree.Merge merge : bySlot.stream()
                .sorted(Comparator.comparingDouble(Tree.Merge::height))
                .toList()) {
            int a = root(parent, merge.left());
            int b = root(parent, merge.right());
            parent[a] = leaves + merges.size();
            parent[b] = leaves + merges.size();
            merges.add(new Tree.Merge(Math.min(a, b), Math.max(a, b), merge.height()));
        }
        return List.copyOf(merges);
    }

    private static int root(int[] parent, int leaf) {
        int node = leaf;
        while (parent[node] != node) {
            node = parent[node];
        }
        return node;
    }
}
