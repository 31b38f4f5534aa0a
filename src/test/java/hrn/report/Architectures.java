package hrn.report;

import static hrn.report.Diagram.Role.INPUT;
import static hrn.report.Diagram.Role.LAYER;
import static hrn.report.Diagram.Role.OUTPUT;
import static hrn.report.Diagram.Role.STATE;
import static hrn.report.Diagram.Sort.COPIED;
import static hrn.report.Diagram.Sort.FAST;
import static hrn.report.Diagram.Sort.FIXED;
import static hrn.report.Diagram.Sort.LEARNED;

import hrn.report.Diagram.Box;
import hrn.report.Diagram.Link;
import hrn.report.Diagram.Role;
import hrn.report.Diagram.Sort;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Diagrams of well-known networks. */
final class Architectures {
    static final Diagram SRN = new Diagram(
            "SRN",
            List.of(
                    box("item", INPUT, 9),
                    box("context", STATE, 20),
                    box("hidden", LAYER, 20),
                    box("response", OUTPUT, 3),
                    box("echo", OUTPUT, 9)),
            links(
                    to("hidden", LEARNED, "item context"),
                    to("response echo", LEARNED, "hidden"),
                    to("context", COPIED, "hidden")));

    static final Diagram HRN = new Diagram(
            "HRN",
            List.of(
                    box("item", INPUT, 9),
                    box("context", STATE, 20),
                    new Box("memory", STATE, 20, 20, false),
                    box("hidden", LAYER, 20),
                    box("response", OUTPUT, 3),
                    box("echo", OUTPUT, 9)),
            links(
                    to("hidden", LEARNED, "item context"),
                    to("response echo", LEARNED, "hidden"),
                    fast("hidden", "memory", "context"),
                    to("memory", COPIED, "hidden memory")));

    static final Diagram MCN = new Diagram(
            "MCN",
            List.of(box("x", INPUT, 2), new Box("setting", LAYER, 3, 1, true), box("answer", OUTPUT, 1)),
            links(to("setting", LEARNED, "x"), fast("x", "setting", "answer")));

    static final Diagram TWO_LAYER_MCN = new Diagram(
            "Two-layer MCN",
            List.of(
                    box("x", INPUT, 2),
                    new Box("lower", LAYER, 3, 2, true),
                    new Box("upper", LAYER, 3, 1, true),
                    box("hidden", LAYER, 2),
                    box("answer", OUTPUT, 1)),
            links(to("lower upper", LEARNED, "x"), fast("x", "lower", "hidden"), fast("hidden", "upper", "answer")));

    static final Diagram LSTM = new Diagram(
            "LSTM",
            List.of(
                    box("item", INPUT, 9),
                    box("context", STATE, 20),
                    box("cell", STATE, 20),
                    gate("admit"),
                    gate("forget"),
                    gate("release"),
                    gate("candidate"),
                    box("content", LAYER, 20),
                    box("hidden", LAYER, 20),
                    box("response", OUTPUT, 3)),
            links(
                    to("admit forget release candidate", LEARNED, "item context"),
                    to("content", FIXED, "admit forget candidate cell"),
                    to("hidden", FIXED, "content release"),
                    to("response", LEARNED, "hidden"),
                    to("cell", COPIED, "content"),
                    to("context", COPIED, "hidden")));

    static final List<Diagram> ALL = List.of(SRN, HRN, MCN, TWO_LAYER_MCN, LSTM);

    private Architectures() {}

    private static Box box(String name, Role role, int units) {
        return new Box(name, role, 1, units, false);
    }

    private static Box gate(String name) {
        return new Box(name, LAYER, 1, 20, true);
    }

    private static Stream<Link> to(String targets, Sort sort, String sources) {
        return Stream.of(targets.split(" "))
                .flatMap(to -> Stream.of(sources.split(" ")).map(from -> new Link(from, to, sort, Optional.empty())));
    }

    private static Stream<Link> fast(String from, String through, String to) {
        return Stream.of(new Link(from, to, FAST, Optional.of(through)));
    }

    @SafeVarargs
    private static List<Link> links(Stream<Link>... parts) {
        List<Link> links = new ArrayList<>();
        for (Stream<Link> part : parts) {
            part.forEach(links::add);
        }
        return links;
    }
}
