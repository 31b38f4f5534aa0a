package hrn.data;

import java.util.Optional;

/**
 * Keeps text from passing for something else. Quotes tell "007" from a number, but a spreadsheet runs a quoted formula
 * and a list is quoted too, so text like those gets the apostrophe that spreadsheets use for the same purpose.
 */
final class CsvText {
    private static final String FORMULA_STARTS = "=+-@\t\r";

    private CsvText() {}

    static String guard(String text) {
        return passesForOther(text) ? "'" + text : text;
    }

    static String unguard(String field) {
        return field.startsWith("'") && passesForOther(field) ? field.substring(1) : field;
    }

    /** The list or record that a field holds, if any. */
    static Optional<Value> structure(String field) {
        return field.startsWith("[") || field.startsWith("{") ? Json.read(field) : Optional.empty();
    }

    // Looks past apostrophes, so that text which looks guarded is guarded in its turn.
    private static boolean passesForOther(String text) {
        int start = 0;
        while (start < text.length() && text.charAt(start) == '\'') {
            start++;
        }
        return start < text.length()
                && (FORMULA_STARTS.indexOf(text.charAt(start)) >= 0
                        || structure(text.substring(start)).isPresent());
    }
}
