package hrn.data;

import com.fasterxml.jackson.core.io.NumberInput;
import hrn.base.Problem;
import hrn.data.CsvLines.Field;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One column of a CSV file as it is read. It is text unless all its values are of one other type. */
final class CsvColumn {
    private static final Pattern LONG_WHOLE = Pattern.compile("[+-]?\\d{16,}");
    private static final Pattern INFINITY = Pattern.compile("(?i)[+-]?inf(?:inity)?");
    private static final int MOST_SHARED = 10_000;

    private final Matcher number = Pattern.compile("[+-]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?+\\d++)?+")
            .matcher("");
    private final String name;
    private final List<Field> fields = new ArrayList<>();

    // A factor repeats a few values, which need be held and converted only once.
    private final Map<Field, Integer> firstRows = new HashMap<>();
    private final IntStream.Builder sameAs = IntStream.builder();

    CsvColumn(String name) {
        this.name = name;
    }

    String name() {
        return name;
    }

    void add(Field field) {
        int row = fields.size();
        int first = firstRows.size() < MOST_SHARED ? firstRows.computeIfAbsent(field, unused -> row) : row;
        sameAs.add(first);
        fields.add(first == row ? field : fields.get(first));
    }

    /** Call this once. The function words the refusal of an infinite number, given its row and its text. */
    ListValue values(BiFunction<Integer, String, Problem> tooLarge) {
        int[] firsts = sameAs.build().toArray();
        Value[] cells = new Value[firsts.length];
        Set<CsvType> types = EnumSet.noneOf(CsvType.class);
        int infinite = -1;
        for (int row = 0; row < cells.length && !CsvType.makeText(types); row++) {
            cells[row] = firsts[row] < row ? cells[firsts[row]] : typed(fields.get(row));
            if (cells[row] instanceof Text && isInfinite(fields.get(row))) {
                infinite = infinite < 0 ? row : infinite;
            } else if (cells[row] != None.NONE) {
                types.add(CsvType.of(cells[row]));
            }
        }
        if (CsvType.makeText(types)) {
            Arrays.setAll(cells, row -> firsts[row] < row ? cells[firsts[row]] : asText(fields.get(row)));
        } else if (infinite >= 0) {
            throw tooLarge.apply(infinite, fields.get(infinite).text());
        }
        return ListValue.of(cells);
    }

    private static Value asText(Field field) {
        boolean missing =
                !field.quoted() && (field.text().isEmpty() || field.text().equals("NA"));
        return missing ? None.NONE : new Text(CsvText.unguard(field.text()));
    }

    /** What the field would be if it stood alone. */
    private Value typed(Field field) {
        String text = field.text();
        Optional<Value> value = field.quoted()
                ? CsvText.structure(text)
                : switch (text) {
                    case "NaN", "nan" -> Optional.of(None.NONE);
                    case "TRUE", "True", "true" -> Optional.of(Bool.TRUE);
                    case "FALSE", "False", "false" -> Optional.of(Bool.FALSE);
                    default -> number.reset(text).matches() ? exactNumber(text) : CsvText.structure(text);
                };
        return value.orElseGet(() -> asText(field));
    }

    private static Optional<Value> exactNumber(String text) {
        double value = NumberInput.parseDouble(text, true);
        if (!Double.isFinite(value)) {
            return Optional.empty();
        }
        // Rounding a long identifier could make two people one.
        boolean losesDigits = Math.abs(value) >= 1e15
                && LONG_WHOLE.matcher(text).matches()
                && new BigDecimal(text).compareTo(new BigDecimal(value)) != 0;
        return losesDigits ? Optional.empty() : Optional.of(new Num(value));
    }

    private boolean isInfinite(Field field) {
        String text = field.text();
        return !field.quoted()
                && (INFINITY.matcher(text).matches()
                        || (number.reset(text).matches() && Double.isInfinite(Double.parseDouble(text))));
    }
}
