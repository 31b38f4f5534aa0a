package hrn.report;

import hrn.report.Diagram.Box;
import hrn.report.Diagram.Role;
import hrn.report.Diagram.Sort;
import hrn.report.DiagramLayout.Route;
import hrn.report.Lettering.Anchor;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jsoup.nodes.Element;

/** Draws a laid-out {@link Diagram}, with a legend to its right. */
final class DiagramDrawing {
    private static final double LEGEND_WIDTH = 230;
    private static final double LEGEND_ROW = 24;
    private static final double HEAD = 10;
    private static final double BEND = 8;

    /** How a sort of link is drawn. Each differs from the others in weight or dashes, and not in colour alone. */
    private record Pen(String color, double width, String dashes, String meaning) {}

    private final Diagram diagram;
    private final List<Element> shapes = new ArrayList<>();
    private final List<Lettering> words = new ArrayList<>();

    DiagramDrawing(Diagram diagram) {
        this.diagram = diagram;
    }

    static String meaning(Sort sort) {
        return pen(sort).meaning;
    }

    String svg() {
        DiagramLayout layout = DiagramLayout.of(diagram);
        layout.routes().forEach(this::arrow);
        layout.boxes().forEach((box, place) -> {
            box(box.role(), box.isMatrix(), place);
            word(
                    Labels.brief(box.name()),
                    place.getCenterX(),
                    place.getCenterY() - 2,
                    DiagramLayout.NAME_SIZE,
                    Anchor.MIDDLE);
            word(box.size(), place.getCenterX(), place.getCenterY() + 14, DiagramLayout.DETAIL_SIZE, Anchor.MIDDLE);
        });
        double height = Math.max(layout.height(), legend(layout.width() + 16));
        double width = layout.width() + LEGEND_WIDTH;
        List<String> title = Labels.wrapped(diagram.title(), (int) (width / 9));
        for (int line = 0; line < title.size(); line++) {
            word(title.get(line), 16, 20.0 * (line + 1 - title.size()) - 2, 16, Anchor.START);
        }
        double top = title.isEmpty() ? 0 : 20.0 * title.size() + 8;
        return Svg.write(new Rectangle2D.Double(0, -top, width, height + top), shapes, words);
    }

    /** Explains only what the diagram has. Gives the height that it takes. */
    private double legend(double x) {
        double y = 4;
        for (Sort sort : diagram.links().stream()
                .map(Diagram.Link::sort)
                .distinct()
                .sorted()
                .toList()) {
            y += LEGEND_ROW;
            arrow(new Route(sort, true, List.of(new Point2D.Double(x, y), new Point2D.Double(x + 36, y))));
            word(meaning(sort), x + 44, y + 4, 12, Anchor.START);
        }
        y += 8;
        for (Role role : diagram.layers().stream()
                .map(Box::role)
                .distinct()
                .sorted(Comparator.reverseOrder())
                .toList()) {
            y += LEGEND_ROW;
            box(role, false, new Rectangle2D.Double(x, y - 8, 36, 16));
            word(role.name().toLowerCase(Locale.ROOT), x + 44, y + 4, 12, Anchor.START);
        }
        if (diagram.layers().stream().anyMatch(Box::isMatrix)) {
            y += LEGEND_ROW;
            box(Role.LAYER, true, new Rectangle2D.Double(x, y - 8, 36, 16));
            word("matrix of fast weights", x + 44, y + 4, 12, Anchor.START);
        }
        return y + LEGEND_ROW;
    }

    /** Roles differ in outline as well as shade, and a matrix has a second frame. */
    private void box(Role role, boolean matrix, Rectangle2D place) {
        Element frame = rectangle(place, 0).attr("stroke-width", role == Role.OUTPUT ? "2.4" : "1.2");
        shapes.add(
                switch (role) {
                    case INPUT -> frame.attr("fill", "#ffffff");
                    case STATE -> frame.attr("fill", "#e3f4ee").attr("stroke-dasharray", "5 3");
                    case LAYER -> frame.attr("fill", "#e4e4e4");
                    case OUTPUT -> frame.attr("fill", "#dcecf7");
                });
        if (matrix) {
            shapes.add(rectangle(place, 4)
                    .attr("fill", "none")
                    .attr("stroke", pen(Sort.FAST).color)
                    .attr("stroke-width", "2"));
        }
    }

    private static Element rectangle(Rectangle2D place, double inset) {
        return Svg.element(
                "rect",
                "x",
                place.getX() + inset,
                "y",
                place.getY() + inset,
                "width",
                place.getWidth() - 2 * inset,
                "height",
                place.getHeight() - 2 * inset,
                "rx",
                5 - inset,
                "stroke",
                Palette.INK);
    }

    /** Corners are rounded, so that a turn cannot be taken for a crossing. */
    private void arrow(Route route) {
        Pen pen = pen(route.sort());
        List<Point2D> points = route.points();
        Point2D tip = points.get(points.size() - 1);
        Point2D base = toward(tip, points.get(points.size() - 2), route.head() ? HEAD : 0);
        var path = new StringBuilder("M" + at(points.get(0)));
        for (int i = 1; i + 1 < points.size(); i++) {
            Point2D corner = points.get(i);
            double radius = Math.min(
                    BEND, Math.min(corner.distance(points.get(i - 1)), corner.distance(points.get(i + 1))) / 2);
            path.append(" L").append(at(toward(corner, points.get(i - 1), radius)));
            path.append(" Q").append(at(corner)).append(' ').append(at(toward(corner, points.get(i + 1), radius)));
        }
        shapes.add(Svg.element(
                "path",
                "d",
                path + " L" + at(base),
                "fill",
                "none",
                "stroke",
                pen.color,
                "stroke-width",
                pen.width,
                "stroke-dasharray",
                pen.dashes));
        if (route.head()) {
            double flare = (3.2 + pen.width * 0.7) / HEAD;
            double dx = (tip.getY() - base.getY()) * flare;
            double dy = (base.getX() - tip.getX()) * flare;
            String wings = Svg.spaced(base.getX() + dx, base.getY() + dy, base.getX() - dx, base.getY() - dy);
            shapes.add(Svg.element("polygon", "points", at(tip) + " " + wings, "fill", pen.color));
        }
    }

    private void word(String text, double x, double y, double size, Anchor anchor) {
        words.add(new Lettering(text, x, y, 0, size, Palette.INK, anchor));
    }

    private static Pen pen(Sort sort) {
        return switch (sort) {
            case LEARNED -> new Pen("#0072b2", 1.8, "none", "learned weights");
            case FAST -> new Pen("#d55e00", 4, "none", "through fast weights");
            case COPIED -> new Pen("#007a58", 1.6, "7 4", "carried to the next step");
            case FIXED -> new Pen("#555555", 1.6, "1.6 2.6", "used in the equation");
        };
    }

    private static Point2D toward(Point2D from, Point2D to, double distance) {
        double share = distance / Math.max(1e-9, from.distance(to));
        return new Point2D.Double(
                from.getX() + (to.getX() - from.getX()) * share, from.getY() + (to.getY() - from.getY()) * share);
    }

    private static String at(Point2D point) {
        return Svg.spaced(point.getX(), point.getY());
    }
}
