package hrn.data;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import hrn.base.Cancelled;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Takes fields from FastCSV, keeping what its own records drop: whether each was in quotes. */
final class CsvLines extends AbstractBaseCsvCallbackHandler<CsvLines.Line> {
    private static final int MOST_SHARED = 10_000;

    record Field(String text, boolean quoted) {
        static final Field EMPTY = new Field("", false);

        /** Without the spaces around it, and with accents joined to their letters as a keyboard gives them. */
        static Field bare(String text) {
            return new Field(Normalizer.normalize(text.replace('\u00A0', ' ').strip(), Normalizer.Form.NFC), false);
        }

        boolean isEmpty() {
            return !quoted && text.isEmpty();
        }
    }

    record Line(long number, List<Field> fields) {
        /** How many fields there are up to the last that holds something. */
        int width() {
            int width = fields.size();
            while (width > 0 && fields.get(width - 1).isEmpty()) {
                width--;
            }
            return width;
        }

        Field field(int column) {
            return column < fields.size() ? fields.get(column) : Field.EMPTY;
        }
    }

    private final long linesAbove;

    // A factor repeats a few values, which need be held only once.
    private final Map<String, Field> shared = new HashMap<>();
    private List<Field> fields = new ArrayList<>();

    private CsvLines(long linesAbove) {
        this.linesAbove = linesAbove;
    }

    /** The rows that hold something. They begin after the given number of the file's lines. */
    static List<Line> read(DataFile file, String rows, long linesAbove, char separator) {
        var handler = new CsvLines(linesAbove);
        List<Line> lines = new ArrayList<>();
        try {
            CsvReader.builder()
                    .fieldSeparator(separator)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .allowUnclosedQuote(false)
                    .build(handler, rows)
                    .forEach(lines::add);
        } catch (CsvParseException e) {
            throw file.problem(
                    handler.lineNumber(),
                    "a quote is not closed, or something follows the closing quote",
                    "inside quotes, a quote is written twice");
        }
        for (Line line : lines) {
            if (line.fields().stream()
                    .anyMatch(field -> !field.quoted() && field.text().startsWith("\""))) {
                throw file.problem(
                        line.number(),
                        "there is a space before an opening quote",
                        "a quote must come straight after its separator");
            }
        }
        return withoutIdleQuotes(lines).stream()
                .filter(line -> line.width() > 0)
                .toList();
    }

    /** Some programs quote every cell, and then quotes do not mark text. hrn never quotes a plain column name. */
    private static List<Line> withoutIdleQuotes(List<Line> lines) {
        boolean idle = !lines.isEmpty()
                && lines.get(0).fields().stream().anyMatch(field -> Csv.isPlainName(field.text()))
                && lines.stream()
                        .allMatch(line -> line.fields().stream().allMatch(field -> field.quoted() || field.isEmpty()));
        return idle
                ? lines.stream()
                        .map(line -> new Line(
                                line.number(),
                                line.fields().stream()
                                        .map(field -> Field.bare(field.text()))
                                        .toList()))
                        .toList()
                : lines;
    }

    private long lineNumber() {
        return linesAbove + getStartingLineNumber();
    }

    @Override
    protected void handleBegin(long line) {
        Cancelled.check();
        fields = new ArrayList<>(fields.size());
    }

    @Override
    protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
        var text = new String(buffer, offset, length);
        if (quoted) {
            fields.add(new Field(text, true));
        } else {
            fields.add(shared.size() < MOST_SHARED ? shared.computeIfAbsent(text, Field::bare) : Field.bare(text));
        }
    }

    @Override
    protected Line buildRecord() {
        return new Line(lineNumber(), fields);
    }
}
