package hrn.data;

import hrn.base.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Works out what stands between a file's columns. */
final class CsvSeparator {
    private static final String CANDIDATES = ",;\t";
    private static final List<String> NAMES = List.of("commas", "semicolons", "tabs");
    private static final int LINES_SAMPLED = 100;

    private CsvSeparator() {}

    /** The one that is on most lines, and then most evenly. The rows begin after the given number of lines. */
    static char of(DataFile file, String rows, long linesAbove) {
        List<int[]> lines = counts(rows);
        long[] scores = IntStream.range(0, CANDIDATES.length())
                .mapToLong(i -> score(lines, i))
                .toArray();
        long best = Arrays.stream(scores).max().orElseThrow();
        List<Integer> leaders = IntStream.range(0, scores.length)
                .filter(i -> scores[i] == best)
                .boxed()
                .toList();
        if (best > 0 && leaders.size() > 1) {
            throw file.problem(
                    linesAbove + 1,
                    "the columns could be separated by "
                            + Words.listing(leaders.stream().map(NAMES::get).toList(), "or"),
                    "say which, as in separator = \"" + (leaders.contains(2) ? "\\t" : ";") + "\"");
        }
        return CANDIDATES.charAt(leaders.get(0));
    }

    private static long score(List<int[]> lines, int candidate) {
        List<Integer> counts = lines.stream()
                .map(line -> line[candidate])
                .filter(count -> count > 0)
                .toList();
        int agreeing = counts.stream()
                .mapToInt(count -> Collections.frequency(counts, count))
                .max()
                .orElse(0);
        return 2 * counts.size() < lines.size() ? 0 : (long) counts.size() * (LINES_SAMPLED + 1) + agreeing;
    }

    /** How often each candidate stands outside quotes, on each of the first lines that are not blank. */
    private static List<int[]> counts(String text) {
        List<int[]> lines = new ArrayList<>();
        int[] counts = new int[CANDIDATES.length()];
        boolean blank = true;
        boolean quoted = false;
        // A quote in the middle of a cell, as for inches, opens nothing.
        boolean mayOpen = true;
        for (int i = 0; i <= text.length() && lines.size() < LINES_SAMPLED; i++) {
            char c = i < text.length() ? text.charAt(i) : '\n';
            int candidate = CANDIDATES.indexOf(c);
            boolean endsLine = c == '\n' || c == '\r';
            blank &= Character.isWhitespace(c);
            if (c == '"' && (quoted || mayOpen)) {
                quoted = !quoted;
                mayOpen = true;
            } else if (!quoted) {
                mayOpen = candidate >= 0 || endsLine;
                if (candidate >= 0) {
                    counts[candidate]++;
                } else if (endsLine) {
                    if (!blank) {
                        lines.add(counts);
                    }
                    counts = new int[counts.length];
                    blank = true;
                }
            }
        }
        return lines;
    }
}
