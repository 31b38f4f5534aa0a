package hrn.report;

import hrn.report.XyChart.Mark;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Drops marks that others would hide, so that a picture of very many rows stays small enough to open. */
final class Thinning {
    private static final int FEW = 5_000;
    private static final int CELLS_ACROSS = 300;
    private static final int CELLS_DOWN = 200;

    private record Cell(int panel, int group, long across, long down, String label) {}

    private Thinning() {}

    /** One point of each group for each small patch of the panel. */
    static List<Mark> points(List<Mark> marks, Range x, Range y, boolean byGroup) {
        if (marks.size() <= FEW) {
            return marks;
        }
        Map<Cell, Mark> kept = new LinkedHashMap<>();
        // Keeping the first in each patch would favour the top of the table.
        List<Mark> shuffled = new ArrayList<>(marks);
        Collections.shuffle(shuffled, new Random(1));
        for (Mark mark : shuffled) {
            long across = Math.round(x.fraction(mark.x()) * CELLS_ACROSS);
            long down = Math.round(y.fraction(mark.y()) * CELLS_DOWN);
            kept.putIfAbsent(new Cell(mark.panel(), byGroup ? mark.group() : 0, across, down, mark.label()), mark);
        }
        return List.copyOf(kept.values());
    }

    /** The highest and lowest points of a line in each narrow strip of the panel, so that no peak is lost. */
    static List<Mark> line(List<Mark> marks, Range x) {
        if (marks.size() <= FEW) {
            return marks;
        }
        Comparator<Mark> height = Comparator.comparingDouble(Mark::y);
        return marks.stream()
                .collect(Collectors.groupingBy(mark -> Math.round(x.fraction(mark.x()) * 4 * CELLS_ACROSS)))
                .values()
                .stream()
                .flatMap(strip -> Stream.of(Collections.min(strip, height), Collections.max(strip, height)))
                .distinct()
                .sorted(Comparator.comparingDouble(Mark::x))
                .toList();
    }
}
