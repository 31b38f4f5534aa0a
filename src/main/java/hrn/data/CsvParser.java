package hrn.data;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import hrn.base.Cancelled;
import hrn.base.Problem;
import hrn.base.Words;
import hrn.data.CsvLines.Field;
import hrn.data.CsvLines.Line;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** Reads one CSV file, and refuses what it might misread. */
final class CsvParser {
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");

    private final String fileName;
    private final List<CsvColumn> columns = new ArrayList<>();
    private final LongStream.Builder rowLines = LongStream.builder();

    CsvParser(String fileName) {
        this.fileName = fileName;
    }

    Table table(String text) {
        String content = text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
        requireCommas(content);
        var handler = new CsvLines();
        try {
            CsvReader.builder()
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .allowUnclosedQuote(false)
                    .build(handler, content)
                    .forEach(this::add);
        } catch (CsvParseException e) {
            throw problem(
                    handler.lineNumber(),
                    "a quote is not closed, or something follows the closing quote",
                    "inside quotes, a quote is written twice");
        }
        Map<String, ListValue> table = new LinkedHashMap<>();
        for (CsvColumn column : columns) {
            table.put(
                    column.name(),
                    column.values((row, number) -> problem(
                            rowLines.build().toArray()[row],
                            number + " is too large to be a number",
                            "write NA to leave it out")));
        }
        return Table.of(table);
    }

    private void add(Line line) {
        Cancelled.check();
        if (line.isBlank()) {
            return;
        }
        for (Field field : line.fields()) {
            if (!field.quoted() && field.text().startsWith("\"")) {
                throw problem(
                        line.number(),
                        "there is a space before an opening quote",
                        "a quote must come straight after its comma");
            }
        }
        if (columns.isEmpty()) {
            names(line).forEach(name -> columns.add(new CsvColumn(name)));
            return;
        }
        if (line.fields().size() != columns.size()) {
            throw problem(
                    line.number(),
                    "this row has " + Words.count(line.fields().size(), "value") + ", but the first names "
                            + Words.count(columns.size(), "column"),
                    "write NA for a missing value, and put text that has a comma in quotes");
        }
        rowLines.add(line.number());
        for (int i = 0; i < columns.size(); i++) {
            columns.get(i).add(line.fields().get(i));
        }
    }

    private void requireCommas(String text) {
        long blank = text.lines().takeWhile(String::isBlank).count();
        String header =
                QUOTED.matcher(text.lines().skip(blank).findFirst().orElse("")).replaceAll("");
        // What follows a quote that is still open is inside a name.
        String bare = header.contains("\"") ? header.substring(0, header.indexOf('"')) : header;
        long commas = occurrences(bare, ',');
        boolean tabs = occurrences(bare, '\t') > commas;
        if (tabs || occurrences(bare, ';') > commas) {
            throw problem(
                    blank + 1,
                    "the columns are separated by " + (tabs ? "tabs" : "semicolons") + ", not commas",
                    "save the file with commas between columns, and points in decimals");
        }
    }

    private static long occurrences(String text, char wanted) {
        return text.chars().filter(c -> c == wanted).count();
    }

    private List<String> names(Line header) {
        Set<String> names = new LinkedHashSet<>();
        for (Field field : header.fields()) {
            if (field.text().isEmpty() && !names.isEmpty()) {
                throw problem(
                        header.number(),
                        "column " + (names.size() + 1) + " has no name",
                        "the first row names the columns");
            }
            // R and pandas write their row names first, under no name.
            String name = field.text().isEmpty() ? "row_name" : CsvText.unguard(field.text());
            if (!names.add(name)) {
                throw problem(
                        header.number(), "two columns are named `" + name + "`", "the first row names the columns");
            }
        }
        return List.copyOf(names);
    }

    private Problem problem(long line, String reason, String hint) {
        return new Problem("in " + fileName + ", line " + line + ": " + reason, hint);
    }
}
