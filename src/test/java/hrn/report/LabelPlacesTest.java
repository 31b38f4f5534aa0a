package hrn.report;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.junit.jupiter.api.Test;

class LabelPlacesTest {
    @Test
    void neighboursTakeDifferentSidesAndStayInThePanel() {
        List<Point2D> points =
                List.of(new Point2D.Double(50, 50), new Point2D.Double(53, 51), new Point2D.Double(98, 98));
        var places = new LabelPlaces(100, 100, points);
        List<Rectangle2D> boxes =
                points.stream().map(point -> places.place(point, "pause")).toList();
        assertFalse(boxes.get(0).intersects(boxes.get(1)));
        assertTrue(boxes.stream().allMatch(new Rectangle2D.Double(0, 0, 100, 100)::contains));
    }
}
