package hrn.base;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Finds the name that a mistyped one was probably meant to be. */
public final class Spelling {
    private Spelling() {}

    /** "did you mean `rate`?", or nothing when no candidate is close. */
    public static String hint(String typed, Collection<String> candidates) {
        return nearest(typed, candidates)
                .map(name -> "did you mean `" + name + "`?")
                .orElse("");
    }

    /** A close name if there is one, and otherwise all the choices, introduced as in "its columns are". */
    public static String hintOrList(String typed, Collection<String> candidates, String introduction) {
        String hint = hint(typed, candidates);
        return hint.isEmpty() && !candidates.isEmpty() ? introduction + " " + Words.names(candidates) : hint;
    }

    /** Longer words may have more slips, and a difference of case alone is no slip. */
    public static Optional<String> nearest(String typed, Collection<String> candidates) {
        String lower = typed.toLowerCase(Locale.ROOT);
        int fewest = Math.min(3, typed.length() / 3) + 1;
        String best = null;
        for (String candidate : new TreeSet<>(candidates)) {
            if (!candidate.equals(typed) && Math.abs(candidate.length() - typed.length()) < fewest) {
                int slips = slips(lower, candidate.toLowerCase(Locale.ROOT));
                if (slips < fewest) {
                    fewest = slips;
                    best = candidate;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** Letters added, dropped, changed or swapped with a neighbour. */
    private static int slips(String a, String b) {
        int[] twoBack = new int[b.length() + 1];
        int[] previous = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int[] row = new int[b.length() + 1];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int change = a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1;
                row[j] = Math.min(previous[j - 1] + change, Math.min(previous[j], row[j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    row[j] = Math.min(row[j], twoBack[j - 2] + 1);
                }
            }
            twoBack = previous;
            previous = row;
        }
        return previous[b.length()];
    }
}
