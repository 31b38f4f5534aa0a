package hrn.data;

import hrn.base.Problem;
import hrn.base.RandomStream;
import hrn.base.Words;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns symbols into patterns of activity, and activity back into the symbol whose pattern is nearest. */
public final class Coding implements Value {
    /** How the patterns are held. */
    public sealed interface Patterns {}

    /** One unit for each symbol, so that a large vocabulary needs no matrix. */
    public record Localist(double on, double off) implements Patterns {}

    /** A numeric row for each symbol. */
    public record Listed(List<ListValue> rows) implements Patterns {}

    private final ListValue symbols;
    private final Patterns patterns;
    private final Map<Value, Integer> indices = new HashMap<>();

    public Coding(ListValue symbols, Patterns patterns) {
        this.symbols = symbols;
        this.patterns = patterns;
        if (symbols.size() == 0) {
            throw new Problem("a coding needs at least one symbol");
        }
        for (Value symbol : symbols) {
            if (!isSymbol(symbol)) {
                throw new Problem(
                        "a symbol must be text, a number, `true` or `false`, but one is " + symbol.describe());
            }
            if (indices.put(symbol, indices.size()) != null) {
                throw new Problem(
                        "the symbol " + symbol.quoted() + " is in this coding twice",
                        "each symbol needs a pattern of its own");
            }
        }
    }

    public static boolean isSymbol(Value value) {
        return value instanceof Text || value instanceof Num || value instanceof Bool;
    }

    public ListValue symbols() {
        return symbols;
    }

    public Patterns patterns() {
        return patterns;
    }

    public int units() {
        return patterns instanceof Listed listed ? listed.rows().get(0).size() : symbols.size();
    }

    public boolean has(Value symbol) {
        return indices.containsKey(symbol);
    }

    /** Where the symbol is, counting from 0. The owner, such as "the coding of `item`", is for the message. */
    public int indexOf(Value symbol, String owner) {
        Integer index = indices.get(symbol);
        if (index == null) {
            List<String> known = symbols.asList().stream().map(Value::quoted).toList();
            throw new Problem(
                    owner + " has no symbol " + symbol.quoted(), "its symbols are " + Words.listing(known, "and"));
        }
        return index;
    }

    /** The pattern of the symbol at this index, in a new array. */
    public double[] pattern(int index) {
        if (patterns instanceof Localist localist) {
            double[] pattern = new double[units()];
            Arrays.fill(pattern, localist.off());
            pattern[index] = localist.on();
            return pattern;
        }
        return ((Listed) patterns).rows().get(index).numbers().clone();
    }

    /** The index of the symbol whose pattern is nearest. A tie is a random guess. */
    public int nearest(double[] activity, RandomStream random) {
        int best = 0;
        int ties = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int index = 0; index < symbols.size(); index++) {
            double distance = distance(index, activity);
            if (distance < least) {
                least = distance;
                best = index;
                ties = 1;
            } else if (distance == least && random.below(++ties) == 0) {
                best = index;
            }
        }
        return best;
    }

    /** The squared distance, or for a localist coding just the part of it that differs between symbols. */
    private double distance(int index, double[] activity) {
        if (patterns instanceof Localist localist) {
            return (localist.off() - localist.on()) * activity[index];
        }
        double[] pattern = ((Listed) patterns).rows().get(index).numbers();
        double sum = 0;
        for (int unit = 0; unit < pattern.length; unit++) {
            sum += (pattern[unit] - activity[unit]) * (pattern[unit] - activity[unit]);
        }
        return sum;
    }

    @Override
    public String kind() {
        return "a coding";
    }

    @Override
    public String show() {
        return "a " + (patterns instanceof Localist ? "localist " : "") + "coding of "
                + Words.listing(symbols.asList().stream().map(Value::quoted).toList(), "and") + " on "
                + Words.count(units(), "unit");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Coding coding && symbols.equals(coding.symbols) && patterns.equals(coding.patterns);
    }

    @Override
    public int hashCode() {
        return symbols.hashCode();
    }
}
