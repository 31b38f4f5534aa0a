package hrn.data;

import hrn.base.Numbers;
import hrn.base.Problem;
import java.util.OptionalDouble;

/** A number. It is always finite: an operation that would give anything else is an error. */
public record Num(double value) implements Value {
    public Num {
        if (!Double.isFinite(value)) {
            throw notFinite();
        }
        // Turns -0 into 0, so that the two are one value.
        value += 0.0;
    }

    /** For a statistic that may be undefined. */
    public static Value orNone(OptionalDouble number) {
        return number.isPresent() ? new Num(number.getAsDouble()) : None.NONE;
    }

    static Problem notFinite() {
        return new Problem("the result is too large to be a number, or is undefined");
    }

    @Override
    public String kind() {
        return "a number";
    }

    @Override
    public String show() {
        return Numbers.show(value);
    }

    @Override
    public String describe() {
        return "the number " + show();
    }
}
