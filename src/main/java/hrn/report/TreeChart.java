package hrn.report;

import hrn.analysis.Tree;
import hrn.base.Problem;
import hrn.base.Words;
import java.util.ArrayList;
import java.util.List;

/** A dendrogram. It lies on its side, so that each leaf's name has a line of its own. */
public record TreeChart(Tree tree, Look look) implements Picture {
    private static final int MOST_LEAVES = 500;

    /** A straight branch. Its ends are at distances, and at places down the list of leaves. */
    private record Branch(double x, double y, double endX, double endY) {}

    public TreeChart {
        if (tree.labels().size() > MOST_LEAVES) {
            throw new Problem(
                    "a picture of a tree has room for " + MOST_LEAVES + " leaves, but this one has "
                            + Words.grouped(tree.labels().size()),
                    "cluster fewer rows, or use `cut_tree` to see its groups");
        }
    }

    @Override
    public String svg() {
        Axis leaves = Axis.named(names(), 1).reversed();
        var spec = new PlotSpec(look, distances(8), leaves);
        boolean many = leaves.ticks().size() > 40;
        spec.theme(
                "axis_line_y",
                "blank",
                "axis_ticks_y",
                "blank",
                "axis_text_y",
                PlotSpec.map("size", many ? 9.0 : 12.0));
        spec.layer("segment", branches(), "color", Palette.INK, "size", 0.5)
                .with("x", branch -> spec.x(branch.x))
                .with("y", branch -> spec.y(-branch.y))
                .with("xend", branch -> spec.x(branch.endX))
                .with("yend", branch -> spec.y(-branch.endY));
        return spec.svg(
                520 + 12 * Typeface.widest(leaves.labels()),
                160 + leaves.ticks().size() * (many ? 12.5 : 20));
    }

    @Override
    public String sketch(int columns, int rows) {
        List<String> names =
                names().stream().map(name -> Labels.shortened(name, 16)).toList();
        int left = Grid.longest(names) + 1;
        int width = columns - left;
        // With a line between leaves, each join can lie between its two branches.
        int spacing = 2 * names.size() + 3 <= rows ? 2 : 1;
        int height = (names.size() - 1) * spacing + 1;
        if (width < 10 || height > rows) {
            return "";
        }
        Axis axis = distances(width / 7);
        var grid = new Grid(columns, height + 2);
        for (boolean corners : new boolean[] {false, true}) {
            for (Branch branch : branches()) {
                int from = left + Math.max(0, Grid.cell(axis.range().fraction(branch.x), width));
                int to = left + Math.max(0, Grid.cell(axis.range().fraction(branch.endX), width));
                int top = (int) (branch.y * spacing);
                int bottom = (int) (branch.endY * spacing);
                if (!corners) {
                    grid.fill(from, top, to, bottom, branch.y == branch.endY ? '-' : '|');
                } else if (branch.y == branch.endY) {
                    grid.put(from, top, branch.x > 0 ? '+' : '-');
                    grid.put(to, top, '+');
                }
            }
        }
        for (int leaf = 0; leaf < names.size(); leaf++) {
            grid.write(left - 1 - Grid.length(names.get(leaf)), leaf * spacing, names.get(leaf));
        }
        grid.rule(axis, left, height);
        return Grid.page(look.title(), grid.lines(), columns, rows);
    }

    private List<String> names() {
        return tree.leafOrder().stream().map(tree.labels()::get).toList();
    }

    private Axis distances(int mostTicks) {
        double highest =
                tree.merges().stream().mapToDouble(Tree.Merge::height).max().orElse(0);
        return Axis.numeric(
                look.xLimits().orElse(new Range(0, highest < 1e-300 ? 1 : highest * 1.03)), mostTicks, false);
    }

    private List<Branch> branches() {
        List<Integer> order = tree.leafOrder();
        int leaves = order.size();
        double[] x = new double[leaves + tree.merges().size()];
        double[] y = new double[x.length];
        for (int place = 0; place < leaves; place++) {
            y[order.get(place)] = place;
        }
        List<Branch> branches = new ArrayList<>();
        int node = leaves;
        for (Tree.Merge merge : tree.merges()) {
            x[node] = merge.height();
            y[node++] = (y[merge.left()] + y[merge.right()]) / 2;
            for (int child : new int[] {merge.left(), merge.right()}) {
                branches.add(new Branch(x[child], y[child], merge.height(), y[child]));
            }
            branches.add(new Branch(merge.height(), y[merge.left()], merge.height(), y[merge.right()]));
        }
        return branches.isEmpty() ? List.of(new Branch(0, 0, 0, 0)) : branches;
    }
}
