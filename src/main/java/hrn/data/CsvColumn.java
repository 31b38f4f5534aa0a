package hrn.data;

import hrn.data.CsvLines.Field;
import hrn.data.CsvLines.Line;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One column of a CSV file. It is text unless all its values are of one other type. */
final class CsvColumn {
    private static final Pattern CODE = Pattern.compile("0\\d++");
    private static final Pattern LONG_WHOLE = Pattern.compile("[+-]?\\d{16,}");
    private static final Pattern INFINITY = Pattern.compile("(?i)[+-]?inf(?:inity)?");

    private final DataFile file;
    private final CsvOptions options;
    private final Decimals decimals;
    private final String name;
    private final List<Line> rows;
    private final int position;

    CsvColumn(DataFile file, CsvOptions options, Decimals decimals, String name, List<Line> rows, int position) {
        this.file = file;
        this.options = options;
        this.decimals = decimals;
        this.name = name;
        this.rows = rows;
        this.position = position;
    }

    ListValue values(Consumer<String> warn) {
        if (!options.text().contains(name)) {
            ListValue typed = converted(this::typed);
            if (!CsvType.makeText(CsvType.in(typed))) {
                return typed;
            }
            requireMeantAsText(typed, warn);
        }
        return converted(this::asText);
    }

    private ListValue converted(Function<Field, Value> conversion) {
        // A factor repeats a few values, which need be converted only once.
        Map<Field, Value> known = new HashMap<>();
        return ListValue.generate(rows.size(), row -> known.computeIfAbsent(field(row), conversion));
    }

    private Field field(int row) {
        return rows.get(row).field(position);
    }

    /** Numbers with a few slips among them, or in another notation, must not quietly become text. */
    private void requireMeantAsText(ListValue typed, Consumer<String> warn) {
        int[] others = IntStream.range(0, typed.size())
                .filter(row -> typed.get(row) != None.NONE && !(typed.get(row) instanceof Num))
                .toArray();
        long numbers = typed.asList().stream().filter(Num.class::isInstance).count();
        if (Arrays.stream(others).anyMatch(row -> isIdentifier(field(row).text()))) {
            return;
        }
        String text = field(others[0]).text();
        long line = rows.get(others[0]).number();
        String asText = "text = " + new Text(name).quoted() + " if the column is text";
        if (Arrays.stream(others).allMatch(row -> isOtherNotation(field(row).text()))) {
            String reason = "it is not clear what number " + DataFile.cited(text) + " is, in the column `" + name + "`";
            String hint = "give decimal = \",\" or decimal = \".\" to name the decimal mark, or " + asText;
            if (numbers > 0 || Arrays.stream(others).anyMatch(row -> !field(row).quoted())) {
                throw file.problem(line, reason, hint);
            }
            warn.accept(file.place(line) + reason + ", so it was kept as text; " + hint);
        } else if (Arrays.stream(others).allMatch(row -> isInfinite(field(row)))) {
            throw file.problem(
                    line,
                    text + " is too large to be a number",
                    "give missing = " + new Text(text).quoted() + " to leave it out");
        } else if (numbers > others.length) {
            throw file.problem(
                    line,
                    "the column `" + name + "` holds numbers, but here it has " + DataFile.cited(text)
                            + (field(others[0]).quoted() ? " in quotes" : ""),
                    "correct it, or give missing = " + new Text(text).quoted()
                            + " if it stands for a missing value, or " + asText);
        }
    }

    private boolean isOtherNotation(String text) {
        return !isNumber(text) && (Decimals.POINT.spellsLoosely(text) || Decimals.COMMA.spellsLoosely(text));
    }

    /** Marks between thousands are trusted only once the user has named the decimal mark. */
    private boolean isNumber(String text) {
        return options.decimal().isPresent() ? decimals.spellsLoosely(text) : decimals.spells(text);
    }

    private Value asText(Field field) {
        // Quotes keep "NA" as text, but a mark that the user names is missing in any form.
        boolean marked = field.text().equals("NA")
                ? !field.quoted() && !options.missing().isEmpty()
                : options.missing().contains(field.text());
        return field.isEmpty() || marked ? None.NONE : new Text(CsvText.unguard(field.text()));
    }

    /** What the field would be if it stood alone. */
    private Value typed(Field field) {
        Value plain = asText(field);
        String text = field.text();
        if (plain == None.NONE) {
            return plain;
        } else if (field.quoted() && !(options.decimal().isPresent() && text.contains(","))) {
            // A spreadsheet must quote a number that has a comma, so those quotes do not mark text.
            return CsvText.structure(text).orElse(plain);
        } else if (isNumber(text)) {
            double value = decimals.value(text);
            return Double.isFinite(value) && !isIdentifier(text) ? new Num(value) : plain;
        }
        return switch (text) {
            case "NaN", "nan" -> None.NONE;
            case "TRUE", "True", "true" -> Bool.TRUE;
            case "FALSE", "False", "false" -> Bool.FALSE;
            default -> CsvText.structure(text).orElse(plain);
        };
    }

    /** As numbers, 007 would lose its zeros, and rounding a long identifier could make two people one. */
    private static boolean isIdentifier(String text) {
        return CODE.matcher(text).matches()
                || (LONG_WHOLE.matcher(text).matches()
                        && (!Double.isFinite(Double.parseDouble(text))
                                || new BigDecimal(text).compareTo(new BigDecimal(Double.parseDouble(text))) != 0));
    }

    private boolean isInfinite(Field field) {
        String text = field.text();
        return !field.quoted()
                && (INFINITY.matcher(text).matches() || (isNumber(text) && Double.isInfinite(decimals.value(text))));
    }
}
