package hrn.report;

import static org.junit.jupiter.api.Assertions.assertEquals;

import hrn.data.ListValue;
import hrn.data.Num;
import hrn.data.Table;
import hrn.data.Text;
import hrn.data.Value;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class ReportTest {
    private static final Event PICTURE = new Event.Shown("a.svg", "<svg id=\"a\"/>", (columns, rows) -> "");

    @Test
    void resultsComeInOrderUnderACountOfClaims() {
        Document page = page(
                "script",
                Optional.empty(),
                List.of(
                        printed(new Text("one")),
                        printed(new Num(2)),
                        new Event.Claim("up", true, ""),
                        PICTURE,
                        printed(numbers(2)),
                        new Event.Claim("down", false, "1 > 2"),
                        new Event.Warning("careful"),
                        new Event.Warning("careful"),
                        new Event.Written("a.svg", ByteBuffer.allocate(1_500))));
        assertEquals("1 of 2 claims holds.", page.select(".verdict strong").text());
        assertEquals(
                List.of("h2", "pre", "p", "figure", "div", "p"),
                page.select("#results > *").stream().map(Element::tagName).toList());
        assertEquals("one\n2", page.expectFirst("#results pre").wholeText());
        assertEquals(
                "Does not hold: down 1 > 2",
                page.select(page.select(".verdict a").attr("href")).text());
        assertEquals("careful (2 times)", page.select("#warnings li").text());
        assertEquals("a.svg", page.select("#files-written li").text());
        assertEquals(
                "<svg id=\"a\"/>",
                new String(
                        Base64.getDecoder()
                                .decode(page.select("img").attr("src").replaceFirst(".*,", "")),
                        StandardCharsets.UTF_8));
    }

    @Test
    void whatIsVeryLongIsShortenedAndSaysSo() {
        Document page = page(
                "script",
                Optional.empty(),
                List.of(printed(numbers(100_000)), printed(new Text("word\n".repeat(30_000)))));
        List<String> cells = page.select("td").eachText();
        assertEquals(List.of("180", "… 99,800 rows left out …", "99981"), cells.subList(179, 182));
        assertEquals(
                List.of(
                        "Shortened: these are the first 180 and the last 20 of 100,000 rows.",
                        "Shortened: 50,000 more characters were printed here."),
                page.select("p.note").eachText());
    }

    @Test
    void theUsersTextAddsNothingToThePage() {
        String markup = "\"></pre></title><script>x</script><img src=y>&amp;";
        assertEquals(elements("plain"), elements(markup));
        assertEquals(markup, everywhere(markup).select("h1").text());
    }

    private static List<String> elements(String text) {
        return everywhere(text).getAllElements().stream()
                .map(element -> element.tagName() + element.attributesSize())
                .toList();
    }

    private static Document everywhere(String text) {
        return page(
                text,
                Optional.of(text),
                List.of(
                        printed(new Text(text)),
                        printed(Table.of(Map.of(text, ListValue.of(new Text(text))))),
                        new Event.Claim(text, false, text),
                        new Event.Warning(text),
                        new Event.Written(text, ByteBuffer.allocate(0)),
                        new Event.Shown(text, text, (columns, rows) -> "")));
    }

    private static Document page(String text, Optional<String> failure, List<Event> events) {
        return Jsoup.parse(Report.html(new Report.Run(
                text, text, Map.of(text, text), 1, Map.of(text, text), text, text, text, events, failure)));
    }

    private static Event printed(Value value) {
        return new Event.Printed(List.of(value));
    }

    private static Table numbers(int rows) {
        return Table.of(Map.of("n", ListValue.generate(rows, i -> new Num(i + 1))));
    }
}
