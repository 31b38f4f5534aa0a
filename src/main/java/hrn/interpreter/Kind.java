package hrn.interpreter;

import hrn.base.Numbers;
import hrn.base.Problem;
import hrn.base.Words;
import hrn.data.Bool;
import hrn.data.Coding;
import hrn.data.ListValue;
import hrn.data.Num;
import hrn.data.RecordValue;
import hrn.data.Table;
import hrn.data.Text;
import hrn.data.Value;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;

/** What an argument must be. The checker holds literals to it, and a call every value. */
public record Kind(String description, Predicate<Value> test) {
    public static final Kind ANY = new Kind("any value", value -> true);
    public static final Kind NUMBER = numbers("a number", x -> true);
    public static final Kind NOT_NEGATIVE = numbers("a number that is 0 or more", x -> x >= 0);
    public static final Kind PROBABILITY = numbers("a number from 0 to 1", x -> x >= 0 && x <= 1);
    public static final Kind WHOLE = numbers("a whole number", Numbers::isWhole);
    public static final Kind COUNT = numbers("a whole number that is 0 or more", x -> x >= 0 && Numbers.isWhole(x));
    public static final Kind POSITIVE_COUNT =
            numbers("a whole number that is 1 or more", x -> x >= 1 && Numbers.isWhole(x));
    public static final Kind BOOLEAN = of("`true` or `false`", Bool.class);
    public static final Kind TEXT = of("text in quotes", Text.class);
    public static final Kind LIST = of("a list", ListValue.class);
    public static final Kind RECORD = of("a record", RecordValue.class);
    public static final Kind TABLE = of("a table", Table.class);
    public static final Kind CODING = of("a coding", Coding.class);
    public static final Kind COLUMN = of("a column's name, in quotes", Text.class);
    public static final Kind NAMES = new Kind(
            "a name in quotes, or a list of them",
            value -> value instanceof Text
                    || (value instanceof ListValue list
                            && list.asList().stream().allMatch(name -> name instanceof Text)));

    public static Kind of(String description, Class<? extends Value> type) {
        return new Kind(description, type::isInstance);
    }

    public static Kind numbers(String description, DoublePredicate test) {
        return new Kind(description, value -> value instanceof Num number && test.test(number.value()));
    }

    public static Kind oneOf(String... choices) {
        List<Text> texts = Arrays.stream(choices).map(Text::new).toList();
        return new Kind(
                Words.listing(texts.stream().map(Text::quoted).toList(), "or"),
                value -> value instanceof Text text && texts.contains(text));
    }

    public Kind or(Kind other) {
        return new Kind(
                description + (description.contains(", such as") ? ", or " : " or ") + other.description,
                test.or(other.test));
    }

    /** Gives the value back if it is of this kind. The subject, such as "`rate`", is for the message. */
    public Value require(Value value, String subject) {
        if (!test.test(value)) {
            throw new Problem(subject + " must be " + description + ", but it is " + value.describe());
        }
        return value;
    }
}
