package hrn.data;

import hrn.base.Problem;
import hrn.base.Words;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A tlearn file as a stream of words. Line ends mean nothing in one. */
final class TlearnWords {
    private static final Pattern WORD = Pattern.compile("\\S++");
    private static final Pattern WHOLE = Pattern.compile("\\d{1,9}");

    private final DataFile file;
    private final int[] starts;
    private final Matcher word;
    private int next;

    TlearnWords(DataFile file) {
        this.file = file;
        word = WORD.matcher(file.text());
        starts = WORD.matcher(file.text())
                .results()
                .mapToInt(found -> found.start())
                .toArray();
    }

    int remaining() {
        return starts.length - next;
    }

    /** Empty at the end. */
    String peek() {
        return remaining() > 0 && word.find(starts[next]) ? word.group() : "";
    }

    boolean take(String wanted) {
        boolean found = peek().equals(wanted);
        next += found ? 1 : 0;
        return found;
    }

    /** The description is of what should come next, for a message. */
    String word(String description, Predicate<String> fits) {
        String found = peek();
        if (found.isEmpty()) {
            throw problem("the file ends where " + description + " should be");
        }
        next++;
        if (!fits.test(found)) {
            throw problem("expected " + description + ", but found " + DataFile.cited(found));
        }
        return found;
    }

    String oneOf(String... choices) {
        return word(Words.listing(Stream.of(choices).map(DataFile::cited).toList(), "or"), List.of(choices)::contains);
    }

    void require(String phrase) {
        for (String wanted : phrase.split(" ", -1)) {
            oneOf(wanted);
        }
    }

    int whole(String description) {
        return Integer.parseInt(word(description, WHOLE.asMatchPredicate()));
    }

    double number() {
        double value = Decimals.POINT.value(word("a number", Decimals.POINT::spells));
        if (Double.isInfinite(value)) {
            throw problem("a number is too large");
        }
        return value;
    }

    /** Interprets the next word, and gives any Problem with it a place. */
    <T> T parsed(String description, Function<String, T> parser) {
        String found = word(description, any -> true);
        try {
            return parser.apply(found);
        } catch (Problem problem) {
            throw problem(problem.reason());
        }
    }

    /** At the word last read. */
    Problem problem(String reason) {
        return file.problemAt(next == 0 ? 0 : starts[next - 1], reason, "");
    }
}
