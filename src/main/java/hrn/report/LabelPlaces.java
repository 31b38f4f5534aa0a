package hrn.report;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Puts the name of each point of a panel on whichever side of it hides least. All lengths are in pixels. */
final class LabelPlaces {
    static final double HEIGHT = 11;

    private static final double POINT = 8;

    /** Across and up, in order of preference. */
    private static final int[][] SIDES = {{0, 1}, {1, 0}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};

    private final Rectangle2D panel;
    private final List<Rectangle2D> taken = new ArrayList<>();

    LabelPlaces(double width, double height, List<Point2D> points) {
        panel = new Rectangle2D.Double(0, 0, width, height);
        points.forEach(point -> taken.add(centered(point.getX(), point.getY(), POINT, POINT)));
    }

    /** The box for a point's name, which later names then avoid. */
    Rectangle2D place(Point2D point, String name) {
        double width = HEIGHT * Typeface.width(name) + 2;
        Rectangle2D best = Arrays.stream(SIDES)
                .map(side -> centered(
                        point.getX() + side[0] * (width + POINT) / 2,
                        point.getY() + side[1] * (HEIGHT + POINT) / 2,
                        width,
                        HEIGHT))
                .min(Comparator.comparingLong(this::hidden))
                .orElseThrow();
        taken.add(best);
        return best;
    }

    /** The area that would lie on other marks or outside the panel, rounded so that ties go to the preferred side. */
    private long hidden(Rectangle2D box) {
        double outside = box.getWidth() * box.getHeight() - shared(box, panel);
        return Math.round(outside
                + taken.stream().mapToDouble(other -> shared(box, other)).sum());
    }

    private static double shared(Rectangle2D a, Rectangle2D b) {
        Rectangle2D both = a.createIntersection(b);
        return both.isEmpty() ? 0 : both.getWidth() * both.getHeight();
    }

    private static Rectangle2D centered(double x, double y, double width, double height) {
        return new Rectangle2D.Double(x - width / 2, y - height / 2, width, height);
    }
}
