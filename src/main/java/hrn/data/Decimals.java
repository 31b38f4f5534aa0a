package hrn.data;

import com.fasterxml.jackson.core.io.NumberInput;
import java.util.regex.Pattern;

/** Numbers as data files spell them. */
enum Decimals {
    POINT('.', ','),
    COMMA(',', '.');

    final char mark;
    private final char groupMark;
    private final Pattern plain;
    private final Pattern grouped;

    Decimals(char mark, char groupMark) {
        this.mark = mark;
        this.groupMark = groupMark;
        plain = Pattern.compile("[+-]?+(?:\\d++[" + mark + "]?+\\d*+|[" + mark + "]\\d++)(?:[eE][+-]?+\\d++)?+");
        grouped = Pattern.compile(
                "[+-]?+[1-9]\\d{0,2}+(?:[" + groupMark + " '\u00A0\u202F]\\d{3})++(?:[" + mark + "]\\d++)?+");
    }

    boolean spells(String text) {
        return plain.matcher(text).matches();
    }

    /** Also with marks between the thousands. */
    boolean spellsLoosely(String text) {
        return spells(text) || grouped.matcher(text).matches();
    }

    /** Of text that this notation spells. It is infinite if the number is too large. */
    double value(String text) {
        var digits = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c != groupMark && c != '\'' && !Character.isSpaceChar(c)) {
                digits.append(c == mark ? '.' : c);
            }
        }
        return NumberInput.parseDouble(digits.toString(), true);
    }
}
