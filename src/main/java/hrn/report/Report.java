package hrn.report;

import hrn.base.Resources;
import hrn.base.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.DocumentType;
import org.jsoup.nodes.Element;

/** One page that holds all that a run gave out, and all that is needed to run it again. It needs no other file. */
public final class Report {
    /**
     * What was run and what came of it. The maps are shown in their own order.
     *
     * @param imports the text of each file that the script uses, by name
     * @param parameters the value of each parameter, as it is printed
     * @param failure the message of the error that ended the run
     */
    public record Run(
            String name,
            String script,
            Map<String, String> imports,
            long seed,
            Map<String, String> parameters,
            String kernels,
            String version,
            String command,
            List<Event> events,
            Optional<String> failure) {}

    /** Whatever the user's text holds, the page can neither run a script nor fetch anything. */
    private static final String POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

    private Report() {}

    /** The same run always gives the same page. */
    public static String html(Run run) {
        Document page = Document.createShell("");
        page.outputSettings().prettyPrint(false);
        page.prependChild(new DocumentType("html", "", ""));
        page.expectFirst("html").attr("lang", "en");
        Element head = page.head();
        head.appendElement("meta").attr("charset", "utf-8");
        head.appendElement("meta").attr("http-equiv", "Content-Security-Policy").attr("content", POLICY);
        head.appendElement("meta").attr("name", "viewport").attr("content", "width=device-width, initial-scale=1");
        head.appendElement("title").text(run.name());
        head.appendElement("style")
                .appendChild(new DataNode(Resources.text("report/report.css").orElseThrow()));
        Element main = page.body().appendElement("main");
        main.appendElement("h1").text(run.name());
        overview(main, run);
        ReportResults.append(section(main, "Results"), run.events());
        warnings(main, run);
        files(main, run);
        script(section(main, "Script"), run);
        reproduction(section(main, "To reproduce"), run);
        return page.outerHtml() + "\n";
    }

    private static void overview(Element main, Run run) {
        run.failure().ifPresent(failure -> {
            Element box = main.appendElement("div").addClass("verdict fails");
            box.appendElement("strong").text("The run stopped with an error, so its results are incomplete.");
            ReportResults.preformatted(box, failure);
        });
        List<Event.Claim> claims = events(run, Event.Claim.class).toList();
        long holding = claims.stream().filter(Event.Claim::holds).count();
        if (!claims.isEmpty()) {
            Element count =
                    main.appendElement("p").addClass("verdict").addClass(holding == claims.size() ? "holds" : "fails");
            count.appendElement("strong")
                    .text(Words.grouped((double) holding) + " of " + Words.count(claims.size(), "claim")
                            + (claims.size() == 1 || holding == 1 ? " holds." : " hold."));
            if (holding < claims.size()) {
                count.appendText(" ")
                        .appendElement("a")
                        .attr("href", "#" + ReportResults.FIRST_FAILED)
                        .text("Go to the first that does not.");
            }
        }
        long warnings = events(run, Event.Warning.class).count();
        if (warnings > 0) {
            main.appendElement("p").appendElement("a").attr("href", "#warnings").text(Words.count(warnings, "warning"));
        }
    }

    private static void warnings(Element main, Run run) {
        Map<String, Long> counts = events(run, Event.Warning.class)
                .collect(Collectors.groupingBy(Event.Warning::text, LinkedHashMap::new, Collectors.counting()));
        list(
                main,
                "Warnings",
                List.copyOf(counts.entrySet()),
                (item, warning) -> item.text(warning.getKey()
                        + (warning.getValue() > 1 ? " (" + Words.count(warning.getValue(), "time") + ")" : "")));
    }

    private static void files(Element main, Run run) {
        List<String> names = events(run, Event.Written.class)
                .map(Event.Written::name)
                .distinct()
                .toList();
        list(
                main,
                "Files written",
                names,
                (item, name) -> item.appendElement("code").text(name));
    }

    /** A section that lists the entries, if there are any. */
    private static <T> void list(Element main, String heading, List<T> entries, BiConsumer<Element, T> writer) {
        if (entries.isEmpty()) {
            return;
        }
        Element list = section(main, heading).appendElement("ul");
        entries.stream()
                .limit(ReportResults.MOST_ROWS)
                .forEach(entry -> writer.accept(list.appendElement("li"), entry));
        if (entries.size() > ReportResults.MOST_ROWS) {
            list.appendElement("li")
                    .addClass("note")
                    .text("and " + Words.grouped(entries.size() - ReportResults.MOST_ROWS) + " more");
        }
    }

    private static void script(Element section, Run run) {
        listing(section, run.script());
        run.imports().forEach((name, text) -> {
            Element file = section.appendElement("details");
            file.appendElement("summary").appendElement("code").text(name);
            listing(file, text);
        });
    }

    /** The style sheet numbers the lines, so that the numbers are not copied with the text. */
    private static void listing(Element parent, String text) {
        Element code = parent.appendElement("pre").addClass("listing");
        text.lines().forEach(line -> code.appendElement("span").text(line + "\n"));
    }

    private static void reproduction(Element section, Run run) {
        ReportResults.preformatted(section, run.command()).addClass("command");
        Element facts = section.appendElement("dl");
        BiConsumer<String, String> fact = (name, value) -> {
            facts.appendElement("dt").text(name);
            facts.appendElement("dd").text(value);
        };
        fact.accept("hrn version", run.version());
        fact.accept("seed", Long.toString(run.seed()));
        fact.accept("kernels", run.kernels());
        run.parameters().forEach((name, value) -> fact.accept("parameter " + name, value));
    }

    private static Element section(Element main, String heading) {
        Element section = main.appendElement("section")
                .id(heading.toLowerCase(Locale.ROOT).replace(' ', '-'));
        section.appendElement("h2").text(heading);
        return section;
    }

    private static <T extends Event> Stream<T> events(Run run, Class<T> sort) {
        return run.events().stream().filter(sort::isInstance).map(sort::cast);
    }
}
