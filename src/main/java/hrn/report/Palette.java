package hrn.report;

import java.util.List;
import java.util.stream.IntStream;

/** How groups are told apart: by Okabe and Ito's colours for colour-blind readers, and by shape and line as well. */
final class Palette {
    /** Past this many groups a legend cannot be read, and colours run along {@link #ORDERED} instead. */
    static final int MOST_GROUPS = 24;

    /** The viridis scale, without the end that is too pale for white paper. */
    static final List<String> ORDERED = List.of("#440154", "#414487", "#2a788e", "#22a884", "#7ad151", "#d2e21b");

    /** From negative through zero to positive. */
    static final List<String> DIVERGING = List.of("#2166ac", "#92c5de", "#f7f7f7", "#f4a582", "#b2182b");

    static final String INK = "#222222";

    private static final List<String> COLORS =
            List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#333333", "#999999");

    /** R's plotting symbols. There is one more than there are colours, so that a repeated colour has a new shape. */
    private static final List<Double> SHAPES = List.of(16.0, 17.0, 15.0, 1.0, 2.0, 0.0, 5.0, 4.0, 3.0);

    private static final List<String> LINES = List.of("solid", "dashed", "dotdash", "longdash", "dotted", "twodash");

    private Palette() {}

    static List<String> colors(int groups) {
        return cycle(COLORS, groups);
    }

    static List<Double> shapes(int groups) {
        return cycle(SHAPES, groups);
    }

    static List<String> lines(int groups) {
        return cycle(LINES, groups);
    }

    private static <T> List<T> cycle(List<T> choices, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> choices.get(i % choices.size()))
                .toList();
    }
}
