package hrn.report;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hrn.report.Diagram.Box;
import hrn.report.Diagram.Link;
import hrn.report.Diagram.Role;
import hrn.report.Diagram.Sort;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DiagramTest {
    @Test
    void knownNetworksHaveInputsAtTheBottomAndOutputsOnTop() {
        for (Diagram diagram : Architectures.ALL) {
            DiagramLayout layout = DiagramLayout.of(diagram);
            layout.boxes()
                    .forEach((box, place) -> layout.boxes().forEach((other, otherPlace) -> {
                        assertFalse(box.role() == Role.INPUT && otherPlace.getY() > place.getMaxY(), diagram.title());
                        assertFalse(
                                box.role() == Role.OUTPUT
                                        && other.role() != Role.OUTPUT
                                        && otherPlace.getY() < place.getMaxY(),
                                diagram.title());
                    }));
            assertUncluttered(layout);
        }
    }

    @Test
    void anArrowEndsAtTheLayerThatItFeeds() {
        DiagramLayout layout = DiagramLayout.of(Architectures.HRN);
        assertEquals(
                List.of(
                        "item hidden",
                        "context hidden",
                        "hidden response",
                        "hidden echo",
                        "hidden memory",
                        "memory context",
                        "hidden memory",
                        "memory memory"),
                layout.routes().stream()
                        .map(DiagramLayout.Route::points)
                        .map(points ->
                                boxAt(layout, points.get(0)) + " " + boxAt(layout, points.get(points.size() - 1)))
                        .toList());
    }

    @Test
    void layersAreLabelledAndTheLegendHasOnlyWhatIsDrawn() {
        String svg = Architectures.MCN.svg();
        assertEquals(
                List.of(
                        "x",
                        "2 units",
                        "setting",
                        "3 × 1 + bias",
                        "answer",
                        "1 unit",
                        "learned weights",
                        "through fast weights",
                        "output",
                        "layer",
                        "input",
                        "matrix of fast weights",
                        "MCN"),
                Svg.parse(svg).select("text").eachText());
        assertTrue(Architectures.MCN.sketch(80, 24).contains("x -> answer   through setting"));
    }

    @Test
    void aDiagramIsTheSameEachTimeInEveryFormat() {
        for (Format format : Format.values()) {
            assertArrayEquals(format.bytes(Architectures.LSTM.svg()), format.bytes(Architectures.LSTM.svg()));
        }
    }

    @Property(tries = 60, seed = "1")
    void noLinkCrossesABox(@ForAll long seed, @ForAll @IntRange(min = 1, max = 9) int size) {
        var random = new Random(seed);
        List<Box> boxes = IntStream.range(0, size)
                .mapToObj(i -> new Box(
                        "n" + i, List.of(Role.values()).get(random.nextInt(4)), 1 + random.nextInt(2), 5, false))
                .toList();
        Supplier<String> any = () -> "n" + random.nextInt(size);
        List<Link> links = Stream.generate(() -> List.of(Sort.values()).get(random.nextInt(4)))
                .limit(random.nextInt(3 * size))
                .map(sort -> new Link(
                        any.get(), any.get(), sort, sort == Sort.FAST ? Optional.of(any.get()) : Optional.empty()))
                .toList();
        assertUncluttered(DiagramLayout.of(new Diagram("", boxes, links)));
    }

    private static void assertUncluttered(DiagramLayout layout) {
        for (Rectangle2D place : layout.boxes().values()) {
            Rectangle2D inside = grown(place, -1);
            assertEquals(
                    1,
                    layout.boxes().values().stream().filter(inside::intersects).count());
            for (DiagramLayout.Route route : layout.routes()) {
                for (int i = 1; i < route.points().size(); i++) {
                    assertFalse(inside.intersectsLine(new java.awt.geom.Line2D.Double(
                            route.points().get(i - 1), route.points().get(i))));
                }
            }
        }
    }

    private static String boxAt(DiagramLayout layout, Point2D point) {
        return layout.boxes().entrySet().stream()
                .filter(box -> grown(box.getValue(), 1).contains(point))
                .findFirst()
                .orElseThrow()
                .getKey()
                .name();
    }

    private static Rectangle2D grown(Rectangle2D place, double by) {
        return new Rectangle2D.Double(
                place.getX() - by, place.getY() - by, place.getWidth() + 2 * by, place.getHeight() + 2 * by);
    }
}
