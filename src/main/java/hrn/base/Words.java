package hrn.base;

import java.util.Collection;
import java.util.List;

/** The small grammar of messages. */
public final class Words {
    private static final int LONGEST_LISTING = 20;

    private Words() {}

    /** "1 unit", "2,000 units". */
    public static String count(long count, String noun) {
        return grouped((double) count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** A whole number with commas between its thousands. */
    public static String grouped(double whole) {
        if (Math.abs(whole) >= 1e15) {
            return Numbers.show(whole);
        }
        String digits = Long.toString(Math.abs((long) whole));
        var text = new StringBuilder(digits);
        for (int at = digits.length() - 3; at > 0; at -= 3) {
            text.insert(at, ',');
        }
        return (whole < 0 ? "-" : "") + text;
    }

    /** "`a`, `b` and `c`". */
    public static String names(Collection<String> names) {
        return listing(names.stream().map(name -> "`" + name + "`").toList(), "and");
    }

    /** "a, b or c", cut short when there are very many. */
    public static String listing(List<String> items, String conjunction) {
        if (items.size() > LONGEST_LISTING) {
            return String.join(", ", items.subList(0, LONGEST_LISTING)) + " " + conjunction + " "
                    + grouped(items.size() - LONGEST_LISTING) + " more";
        }
        if (items.size() < 2) {
            return String.join("", items);
        }
        int last = items.size() - 1;
        return String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }

    /** The text, or as much of it as fits with "..." at its end. */
    public static String clipped(String text, int columns) {
        return text.codePointCount(0, text.length()) <= columns
                ? text
                : text.substring(0, text.offsetByCodePoints(0, Math.max(1, columns - 3))) + "...";
    }

    /** Breaks a paragraph at spaces to fit a width. The first line starts with one margin and the rest with the other. */
    public static String wrapped(String paragraph, String firstMargin, String margin, int columns) {
        var text = new StringBuilder(firstMargin);
        int lineStart = 0;
        String gap = "";
        for (String word : paragraph.split(" ", -1)) {
            if (!gap.isEmpty() && text.length() - lineStart + 1 + word.length() > columns) {
                lineStart = text.length() + 1;
                gap = "\n" + margin;
            }
            text.append(gap).append(word);
            gap = " ";
        }
        return text.toString();
    }

    /** As it must be typed in a shell. */
    public static String shellWord(String word) {
        return word.matches("[\\w./=,+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
