package hrn.data;

import com.fasterxml.jackson.core.io.NumberInput;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import hrn.base.Cancelled;
import hrn.base.Numbers;
import hrn.base.Problem;
import hrn.base.Words;
import hrn.data.CsvLines.Field;
import hrn.data.CsvLines.Line;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads one CSV file, and refuses what it might misread. */
final class CsvParser {
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final Pattern NUMBER = Pattern.compile("[+-]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?+\\d++)?+");
    private static final Pattern LONG_WHOLE = Pattern.compile("[+-]?\\d{16,}");
    private static final Pattern INFINITY = Pattern.compile("(?i)[+-]?inf(?:inity)?");
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");

    private final String fileName;

    CsvParser(String fileName) {
        this.fileName = fileName;
    }

    Table table(String text) {
        List<Line> lines = lines(text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text);
        if (lines.isEmpty()) {
            return Table.of(Map.of());
        }
        List<String> names = names(lines.get(0));
        List<Line> rows = lines.subList(1, lines.size());
        for (Line row : rows) {
            if (row.fields().size() != names.size()) {
                throw problem(
                        row.number(),
                        "this row has " + Words.count(row.fields().size(), "value") + ", but the first names "
                                + Words.count(names.size(), "column"),
                        "write NA for a missing value, and put text that has a comma in quotes");
            }
        }
        Map<String, ListValue> columns = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            columns.put(names.get(i), column(rows, i));
        }
        return Table.of(columns);
    }

    private List<Line> lines(String text) {
        requireCommas(text);
        var handler = new CsvLines();
        List<Line> lines = new ArrayList<>();
        try {
            for (Line line : CsvReader.builder()
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .allowUnclosedQuote(false)
                    .build(handler, text)) {
                Cancelled.check();
                if (line.fields().stream()
                        .anyMatch(field -> !field.quoted() && field.text().startsWith("\""))) {
                    throw problem(
                            line.number(),
                            "there is a space before an opening quote",
                            "a quote must come straight after its comma");
                }
                if (!line.isBlank()) {
                    lines.add(line);
                }
            }
        } catch (CsvParseException e) {
            throw problem(
                    handler.lineNumber(),
                    "a quote is not closed, or something follows the closing quote",
                    "inside quotes, a quote is written twice");
        }
        return lines;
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

    /** A column is text unless all its values are of one other type. */
    private ListValue column(List<Line> rows, int index) {
        Value[] cells = new Value[rows.size()];
        CsvType type = null;
        Line infinite = null;
        for (int row = 0; row < cells.length; row++) {
            Field field = rows.get(row).fields().get(index);
            Optional<Value> cell = typed(field);
            if (cell.isEmpty() && isInfinite(field)) {
                infinite = infinite == null ? rows.get(row) : infinite;
                continue;
            }
            if (cell.isEmpty()) {
                return textColumn(rows, index);
            }
            cells[row] = cell.get();
            if (cells[row] != None.NONE) {
                if (type != null && type != CsvType.of(cells[row])) {
                    return textColumn(rows, index);
                }
                type = CsvType.of(cells[row]);
            }
        }
        if (infinite != null) {
            throw problem(
                    infinite.number(),
                    infinite.fields().get(index).text() + " is too large to be a number",
                    "write NA to leave it out");
        }
        return ListValue.of(cells);
    }

    private static ListValue textColumn(List<Line> rows, int index) {
        return ListValue.generate(rows.size(), row -> {
            Field field = rows.get(row).fields().get(index);
            boolean missing =
                    !field.quoted() && (field.text().isEmpty() || field.text().equals("NA"));
            return missing ? None.NONE : new Text(CsvText.unguard(field.text()));
        });
    }

    /** The field as anything but text. */
    private static Optional<Value> typed(Field field) {
        String text = field.text();
        if (field.quoted()) {
            return CsvText.structure(text);
        }
        return switch (text) {
            case "", "NA", "NaN", "nan" -> Optional.of(None.NONE);
            case "TRUE", "True", "true" -> Optional.of(Bool.TRUE);
            case "FALSE", "False", "false" -> Optional.of(Bool.FALSE);
            default -> NUMBER.matcher(text).matches() ? number(text) : CsvText.structure(text);
        };
    }

    private static Optional<Value> number(String text) {
        double number = NumberInput.parseDouble(text, true);
        if (!Double.isFinite(number)) {
            return Optional.empty();
        }
        // Rounding a long identifier could make two people one.
        boolean losesDigits = !Numbers.isWhole(number)
                && LONG_WHOLE.matcher(text).matches()
                && new BigDecimal(text).compareTo(new BigDecimal(number)) != 0;
        return losesDigits ? Optional.empty() : Optional.of(new Num(number));
    }

    private static boolean isInfinite(Field field) {
        String text = field.text();
        return !field.quoted()
                && (INFINITY.matcher(text).matches()
                        || (NUMBER.matcher(text).matches() && Double.isInfinite(Double.parseDouble(text))));
    }

    private Problem problem(long line, String reason, String hint) {
        return new Problem("in " + fileName + ", line " + line + ": " + reason, hint);
    }
}
