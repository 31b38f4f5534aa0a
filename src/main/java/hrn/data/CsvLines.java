package hrn.data;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import java.util.ArrayList;
import java.util.List;

/** Takes fields from FastCSV, keeping what its own records drop: whether each was in quotes. */
final class CsvLines extends AbstractBaseCsvCallbackHandler<CsvLines.Line> {
    /** Spaces around a field without quotes are not part of it. */
    record Field(String text, boolean quoted) {}

    record Line(long number, List<Field> fields) {
        boolean isBlank() {
            return fields.isEmpty() || (fields.size() == 1 && fields.get(0).equals(new Field("", false)));
        }
    }

    private List<Field> fields = new ArrayList<>();

    /** The line on which the latest row began, counting from 1. */
    long lineNumber() {
        return getStartingLineNumber();
    }

    @Override
    protected void handleBegin(long line) {
        fields = new ArrayList<>();
    }

    @Override
    protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
        var text = new String(buffer, offset, length);
        fields.add(new Field(quoted ? text : text.strip(), quoted));
    }

    @Override
    protected Line buildRecord() {
        return new Line(lineNumber(), fields);
    }
}
