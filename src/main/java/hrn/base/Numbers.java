package hrn.base;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.MathContext;

/** Numbers as text, the same on every machine and JDK. */
public final class Numbers {
    private static final int SHOWN_DIGITS = 7;

    private Numbers() {}

    /** For reading: whole numbers in full, others to seven significant digits. */
    public static String show(double number) {
        return show(number, SHOWN_DIGITS);
    }

    public static String show(double number, int significantDigits) {
        if (isWhole(number)) {
            return Long.toString((long) number);
        }
        if (!Double.isFinite(number)) {
            return Double.toString(number);
        }
        BigDecimal rounded =
                new BigDecimal(number).round(new MathContext(significantDigits)).stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        return exponent >= -5 && exponent < 15
                ? rounded.toPlainString()
                : rounded.movePointLeft(exponent).stripTrailingZeros().toPlainString() + "e" + exponent;
    }

    /** For files: the shortest text that reads back as the same number. The JDK's own differs between versions. */
    public static String exact(double number) {
        return isWhole(number)
                ? Long.toString((long) number)
                : NumberOutput.toString(number, true).replace('E', 'e');
    }

    public static boolean isWhole(double number) {
        return number == Math.rint(number) && Math.abs(number) < 1e15;
    }

    /** Whether two numbers differ by no more than rounding error, as 0.1 + 0.2 and 0.3 do. */
    public static boolean near(double a, double b) {
        return Math.abs(a - b) <= 1e-12 * Math.max(1e-3, Math.max(Math.abs(a), Math.abs(b)))
                && (a == b || !isWhole(a) || !isWhole(b));
    }
}
