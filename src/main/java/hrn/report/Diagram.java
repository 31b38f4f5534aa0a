package hrn.report;

import hrn.base.Problem;
import hrn.base.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A network's layers and what passes between them, drawn with its inputs at the bottom and its outputs on top. */
public record Diagram(String title, List<Box> layers, List<Link> links) implements Picture {
    /** In the order that they stand from the bottom up. */
    public enum Role {
        INPUT,
        STATE,
        LAYER,
        OUTPUT
    }

    public enum Sort {
        /** Through learned weights. */
        LEARNED,
        /** Activity sent through a layer that is shaped as a matrix. */
        FAST,
        /** Carried to a state for the next step. */
        COPIED,
        /** Any other use in an equation. */
        FIXED
    }

    /** A layer. One with several rows is a matrix: a set of fast weights. */
    public record Box(String name, Role role, int rows, int columns, boolean biased) {
        boolean isMatrix() {
            return rows > 1;
        }

        /** What is written under its name. */
        String size() {
            String size = isMatrix() ? rows + " × " + columns : Words.count(columns, "unit");
            return biased ? size + " + bias" : size;
        }
    }

    /** `through` names the matrix of a fast link. */
    public record Link(String from, String to, Sort sort, Optional<String> through) {}

    private static final int MOST_LAYERS = 100;
    private static final int MOST_LINKS = 1_000;

    public Diagram {
        if (layers.size() > MOST_LAYERS || links.size() > MOST_LINKS) {
            throw new Problem("a diagram has room for " + MOST_LAYERS + " layers and " + Words.count(MOST_LINKS, "link")
                    + ", but this network has " + Words.count(layers.size(), "layer") + " and "
                    + Words.count(links.size(), "link"));
        }
    }

    @Override
    public String svg() {
        return new DiagramDrawing(this).svg();
    }

    /** A list of the links, which says in a terminal what the arrows would. */
    @Override
    public String sketch(int columns, int rows) {
        List<String> ends =
                links.stream().map(link -> link.from + " -> " + link.to).toList();
        int width = Grid.longest(ends) + 2;
        List<String> lines = IntStream.range(0, links.size())
                .mapToObj(i -> ends.get(i)
                        + " ".repeat(width - Grid.length(ends.get(i)))
                        + links.get(i)
                                .through
                                .map(matrix -> "through " + matrix)
                                .orElse(DiagramDrawing.meaning(links.get(i).sort)))
                .toList();
        return Grid.page(title, lines, columns, rows);
    }
}
