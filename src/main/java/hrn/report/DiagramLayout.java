package hrn.report;

import hrn.report.Diagram.Box;
import hrn.report.Diagram.Link;
import hrn.report.Diagram.Role;
import hrn.report.Diagram.Sort;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.LayerConstraint;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.util.BasicProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Where a diagram's boxes and arrows go, as ELK's layered method places them. */
record DiagramLayout(double width, double height, Map<Box, Rectangle2D> boxes, List<Route> routes) {
    static final double NAME_SIZE = 15;
    static final double DETAIL_SIZE = 11.5;

    /** A fast link has two routes: one into its matrix, which has no head, and one out of it. */
    record Route(Sort sort, boolean head, List<Point2D> points) {}

    private record Arrow(String from, String to, Sort sort, boolean head) {}

    // ELK keeps its options in a registry that is not safe to share between threads.
    static synchronized DiagramLayout of(Diagram diagram) {
        LayoutMetaDataService.getInstance();
        ElkNode graph = graph();
        // Every edge is laid out from an earlier box to a later one, so feedback cannot turn the picture over.
        List<Box> boxes = bottomUp(diagram);
        List<String> order = boxes.stream().map(Box::name).toList();
        List<Arrow> arrows = diagram.links().stream()
                .flatMap(DiagramLayout::arrows)
                .distinct()
                .toList();
        List<ElkNode> nodes =
                boxes.stream().map(box -> node(box, graph, arrows)).toList();
        List<ElkEdge> edges = new ArrayList<>();
        for (Arrow arrow : arrows) {
            int from = order.indexOf(arrow.from);
            int to = order.indexOf(arrow.to);
            edges.add(ElkGraphUtil.createSimpleEdge(nodes.get(Math.min(from, to)), nodes.get(Math.max(from, to))));
        }
        for (int i = 0; i < nodes.size(); i++) {
            pin(nodes.get(i), boxes.get(i).role());
        }
        new LayeredLayoutProvider().layout(graph, new BasicProgressMonitor());

        Map<Box, Rectangle2D> places = new LinkedHashMap<>();
        for (int i = 0; i < nodes.size(); i++) {
            ElkNode node = nodes.get(i);
            places.put(
                    boxes.get(i), new Rectangle2D.Double(node.getX(), node.getY(), node.getWidth(), node.getHeight()));
        }
        List<Route> routes = new ArrayList<>();
        for (int i = 0; i < edges.size(); i++) {
            Arrow arrow = arrows.get(i);
            List<Point2D> points = points(edges.get(i).getSections().get(0));
            if (order.indexOf(arrow.from) > order.indexOf(arrow.to)) {
                Collections.reverse(points);
            }
            routes.add(new Route(arrow.sort, arrow.head, points));
        }
        return new DiagramLayout(graph.getWidth(), graph.getHeight(), places, routes);
    }

    /** By role and then as written, except that a matrix follows the layer whose activity rises through it. */
    private static List<Box> bottomUp(Diagram diagram) {
        List<Box> boxes = new ArrayList<>(diagram.layers());
        boxes.sort(Comparator.comparing(Box::role));
        for (Link link : diagram.links()) {
            List<String> order = boxes.stream().map(Box::name).toList();
            int from = order.indexOf(link.from());
            int matrix = link.through().map(order::indexOf).orElse(from);
            if (matrix < from
                    && from < order.indexOf(link.to())
                    && boxes.get(matrix).role() == Role.LAYER) {
                boxes.add(from, boxes.remove(matrix));
            }
        }
        return boxes;
    }

    private static Stream<Arrow> arrows(Link link) {
        return link.through()
                .map(matrix -> Stream.of(
                        new Arrow(link.from(), matrix, link.sort(), false),
                        new Arrow(matrix, link.to(), link.sort(), true)))
                .orElseGet(() -> Stream.of(new Arrow(link.from(), link.to(), link.sort(), true)));
    }

    private static ElkNode graph() {
        ElkNode graph = ElkGraphUtil.createGraph();
        graph.setProperty(LayeredOptions.DIRECTION, Direction.UP);
        graph.setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.ORTHOGONAL);
        graph.setProperty(LayeredOptions.SEPARATE_CONNECTED_COMPONENTS, false);
        graph.setProperty(LayeredOptions.NODE_PLACEMENT_STRATEGY, NodePlacementStrategy.BRANDES_KOEPF);
        graph.setProperty(LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT, FixedAlignment.BALANCED);

        graph.setProperty(LayeredOptions.THOROUGHNESS, 30);
        graph.setProperty(LayeredOptions.PADDING, new ElkPadding(16));
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE, 32.0);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 48.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE, 20.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 22.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_EDGE, 14.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_EDGE_BETWEEN_LAYERS, 12.0);
        graph.setProperty(LayeredOptions.SPACING_NODE_SELF_LOOP, 22.0);
        return graph;
    }

    /** Wide enough for its words, and for the heads of its arrows to stand apart. */
    private static ElkNode node(Box box, ElkNode graph, List<Arrow> arrows) {
        long ends = arrows.stream()
                .filter(arrow -> arrow.from.equals(box.name()) || arrow.to.equals(box.name()))
                .count();
        double words = Math.max(
                NAME_SIZE * Typeface.width(Labels.brief(box.name())), DETAIL_SIZE * Typeface.width(box.size()));
        ElkNode node = ElkGraphUtil.createNode(graph);

        node.setDimensions(Math.ceil(Math.max(words + 28, Math.max(104, 16.0 * (ends + 2)))), box.isMatrix() ? 72 : 48);
        return node;
    }

    /** Holds inputs to the bottom row and outputs to the top one, unless an edge would have to lead past them. */
    private static void pin(ElkNode node, Role role) {
        if (role == Role.INPUT && node.getIncomingEdges().isEmpty()) {
            node.setProperty(LayeredOptions.LAYERING_LAYER_CONSTRAINT, LayerConstraint.FIRST);
        } else if (role == Role.OUTPUT && node.getOutgoingEdges().isEmpty()) {
            node.setProperty(LayeredOptions.LAYERING_LAYER_CONSTRAINT, LayerConstraint.LAST);
        }
    }

    private static List<Point2D> points(ElkEdgeSection section) {
        List<Point2D> points = new ArrayList<>();
        points.add(new Point2D.Double(section.getStartX(), section.getStartY()));
        section.getBendPoints().forEach(bend -> points.add(new Point2D.Double(bend.getX(), bend.getY())));
        points.add(new Point2D.Double(section.getEndX(), section.getEndY()));
        return points;
    }
}
