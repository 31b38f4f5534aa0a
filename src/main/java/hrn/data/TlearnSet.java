package hrn.data;

import hrn.base.Problem;
import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A word such as `1,3-5` or `i1-i6`. Inputs and nodes count from 1, and node 0 is the bias. */
record TlearnSet(BitSet inputs, BitSet nodes) {
    private static final Pattern SPAN = Pattern.compile("(i?)(\\d{1,9})(?:-(?:\\1)?(\\d{1,9}))?");

    /** A set that may name the bias, inputs and nodes. */
    static TlearnSet senders(String word, int inputs, int nodes) {
        var set = new TlearnSet(new BitSet(), new BitSet());
        for (String part : word.split(",", -1)) {
            Matcher span = SPAN.matcher(part);
            if (!span.matches()) {
                throw new Problem(DataFile.cited(word) + " is not a set such as 3, 1-4 or 1,3-5");
            }
            boolean isInput = !span.group(1).isEmpty();
            int first = Integer.parseInt(span.group(2));
            int last = span.group(3) == null ? first : Integer.parseInt(span.group(3));
            int most = isInput ? inputs : nodes;
            if (last < first) {
                throw new Problem("the span " + part + " runs backwards");
            } else if (last > most || (isInput && first == 0)) {
                throw outside(part, (isInput ? "i1 to i" : "1 to ") + most);
            }
            (isInput ? set.inputs : set.nodes).set(first, last + 1);
        }
        return set;
    }

    /** A set of plain numbers from 1 to the count. */
    static BitSet units(String word, int count) {
        if (word.contains("i")) {
            throw outside(word, "1 to " + count);
        }
        BitSet units = senders(word, 0, count).nodes;
        if (units.get(0)) {
            throw outside(word, "1 to " + count);
        }
        return units;
    }

    private static Problem outside(String word, String range) {
        return new Problem(DataFile.cited(word) + " is not within " + range);
    }
}
