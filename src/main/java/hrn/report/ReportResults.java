package hrn.report;

import hrn.base.Words;
import hrn.data.ListValue;
import hrn.data.Table;
import hrn.data.TableText;
import hrn.data.Value;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** The part of a report that has what was printed, drawn and claimed, in the order that it came. */
final class ReportResults {
    static final String FIRST_FAILED = "first-failed-claim";

    /** Of a table or a list. */
    static final int MOST_ROWS = 200;

    private static final int LAST_ROWS = 20;
    private static final int MOST_CHARACTERS = 100_000;

    private final Element section;
    private final StringBuilder printed = new StringBuilder();
    private boolean anyFailed;

    private ReportResults(Element section) {
        this.section = section;
    }

    static void append(Element section, List<Event> events) {
        var results = new ReportResults(section);
        events.forEach(results::add);
        results.endText();
        if (section.childrenSize() == 1) {
            section.appendElement("p").addClass("note").text("Nothing was printed, drawn or claimed.");
        }
    }

    /** A browser drops a line break that comes straight after `pre`, so the text goes one element further in. */
    static Element preformatted(Element parent, String text) {
        Element block = parent.appendElement("pre");
        block.appendElement("samp").text(text);
        return block;
    }

    private void add(Event event) {
        if (event instanceof Event.Printed print) {
            print(print);
        } else if (event instanceof Event.Claim claim) {
            claim(claim);
        } else if (event instanceof Event.Shown shown) {
            figure(shown);
        }
    }

    private void print(Event.Printed print) {
        if (print.values().stream().noneMatch(value -> value instanceof Table)) {
            printed.append(print.text()).append('\n');
            return;
        }
        for (Value value : print.values()) {
            if (value instanceof Table table && !table.names().isEmpty()) {
                table(table);
            } else {
                printed.append(value.show()).append('\n');
            }
        }
    }

    /** Lines that were printed one after another make one block. */
    private void endText() {
        String text = printed.toString().stripTrailing();
        printed.setLength(0);
        if (text.length() > MOST_CHARACTERS) {
            int lineEnd = text.lastIndexOf('\n', MOST_CHARACTERS);
            int cut = lineEnd > 0 ? lineEnd : text.offsetByCodePoints(MOST_CHARACTERS, -1);
            preformatted(section, text.substring(0, cut));
            note("Shortened: " + Words.count(text.codePointCount(cut, text.length()), "more character")
                    + " were printed here.");
        } else if (!text.isEmpty()) {
            preformatted(section, text);
        }
    }

    private void table(Table whole) {
        endText();
        int rows = whole.rowCount();
        int hidden = Math.max(0, rows - MOST_ROWS);
        int gap = MOST_ROWS - LAST_ROWS;
        Table table = whole.select(IntStream.range(0, rows - hidden)
                .map(row -> row < gap ? row : row + hidden)
                .toArray());
        Element html = section.appendElement("div")
                .addClass("table")
                .attr("tabindex", "0")
                .appendElement("table");
        Element headings = html.appendElement("thead").appendElement("tr");
        Element body = html.appendElement("tbody");
        List<Element> lines = Stream.generate(() -> body.appendElement("tr"))
                .limit(table.rowCount())
                .toList();
        for (String name : table.names()) {
            ListValue column = table.column(name);
            List<String> texts = TableText.cells(column);
            List<Element> cells =
                    new ArrayList<>(List.of(headings.appendElement("th").text(name)));
            IntStream.range(0, texts.size())
                    .forEach(row -> cells.add(lines.get(row).appendElement("td").text(texts.get(row))));
            if (TableText.alignsRight(column)) {
                cells.forEach(cell -> cell.addClass("number"));
            }
        }
        if (hidden > 0) {
            Element skipped = new Element("tr");
            skipped.appendElement("td")
                    .addClass("note")
                    .attr("colspan", Integer.toString(table.names().size()))
                    .text("… " + Words.count(hidden, "row") + " left out …");
            lines.get(gap).before(skipped);
            note("Shortened: these are the first " + gap + " and the last " + LAST_ROWS + " of "
                    + Words.count(rows, "row") + ".");
        } else if (rows == 0) {
            note("This table has no rows.");
        }
    }

    private void claim(Event.Claim claim) {
        endText();
        Element line = section.appendElement("p").addClass("claim").addClass(claim.holds() ? "holds" : "fails");
        line.appendElement("strong").text(claim.holds() ? "Holds:" : "Does not hold:");
        line.appendText(" " + claim.text());
        if (!claim.detail().isEmpty()) {
            line.appendElement("br");
            line.appendElement("code").text(claim.detail());
        }
        if (!claim.holds() && !anyFailed) {
            anyFailed = true;
            line.id(FIRST_FAILED);
        }
    }

    /** As an image, a picture is a document of its own, whose ids cannot clash with another's. */
    private void figure(Event.Shown shown) {
        endText();
        Element figure = section.appendElement("figure");
        String data = Base64.getEncoder().encodeToString(shown.svg().getBytes(StandardCharsets.UTF_8));
        figure.appendElement("img")
                .attr("alt", "The picture " + shown.name())
                .attr("src", "data:image/svg+xml;base64," + data);
        figure.appendElement("figcaption").addClass("note").text(shown.name());
    }

    private void note(String text) {
        section.appendElement("p").addClass("note").text(text);
    }
}
