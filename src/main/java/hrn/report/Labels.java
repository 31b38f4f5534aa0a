package hrn.report;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes the user's text fit to stand in a picture. */
final class Labels {
    static final int LONGEST = 36;
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{FFFE}\\x{FFFF}]");

    private Labels() {}

    /** One line that is short enough for an axis or a legend. */
    static String brief(String text) {
        return shortened(text, LONGEST);
    }

    /** One line of at most this many characters. It keeps both ends, since names often differ only in the last. */
    static String shortened(String text, int longest) {
        int[] letters = UNPRINTABLE.matcher(text).replaceAll(" ").codePoints().toArray();
        if (letters.length <= longest) {
            return new String(letters, 0, letters.length);
        }
        int tail = (longest - 1) / 3;
        return new String(letters, 0, longest - 1 - tail) + "…" + new String(letters, letters.length - tail, tail);
    }

    /** Each shortened, and numbered if it would then pass for an earlier one. */
    static List<String> distinct(int longest, List<String> texts) {
        Set<String> labels = new LinkedHashSet<>();
        for (String text : texts) {
            String label = shortened(text, longest);
            int copy = 2;
            while (!labels.add(label)) {
                label = shortened(text, longest) + " (" + copy++ + ")";
            }
        }
        return List.copyOf(labels);
    }

    /** Broken at spaces and at its own line breaks into at most three lines of this many characters. */
    static List<String> wrapped(String text, int longest) {
        List<String> lines = new ArrayList<>();
        String rest = text.strip();
        Pattern firstLine = Pattern.compile("(.{0," + longest + "})(?:\\s+|$)");
        Pattern longWord = Pattern.compile("(?s)(.{" + longest + "})");
        while (!rest.isEmpty() && lines.size() < 2) {
            Matcher line = firstLine.matcher(rest);
            if (!line.lookingAt() && !line.usePattern(longWord).lookingAt()) {
                break;
            }
            lines.add(line.group(1));
            rest = rest.substring(line.end());
        }
        if (!rest.isEmpty()) {
            lines.add(rest);
        }
        return lines.stream().map(line -> shortened(line, longest)).toList();
    }
}
