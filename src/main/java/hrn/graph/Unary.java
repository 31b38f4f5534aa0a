package hrn.graph;

import java.util.OptionalDouble;

/** Functions of one number. These definitions serve scripts, and are what the kernels approximate. */
public enum Unary {
    LOGISTIC,
    TANH,
    BIPOLAR,
    RELU,
    EXP,
    LOG,
    SQRT,
    ABS,
    SIGN,
    FLOOR,
    CEILING,
    ROUND,
    SIN,
    COS;

    public double apply(double x) {
        return switch (this) {
            case LOGISTIC -> 1 / (1 + StrictMath.exp(-x));
            case TANH -> StrictMath.tanh(x);
            case BIPOLAR -> StrictMath.tanh(x / 2);
            case RELU -> x < 0 ? 0 : x;
            case EXP -> StrictMath.exp(x);
            case LOG -> StrictMath.log(x);
            case SQRT -> Math.sqrt(x);
            case ABS -> Math.abs(x);
            case SIGN -> Math.signum(x);
            case FLOOR -> Math.floor(x);
            case CEILING -> Math.ceil(x);
            case ROUND -> Math.rint(x);
            case SIN -> StrictMath.sin(x);
            case COS -> StrictMath.cos(x);
        };
    }

    /** The middle of the function's range, where it has one. */
    public OptionalDouble middle() {
        return switch (this) {
            case LOGISTIC -> OptionalDouble.of(0.5);
            case TANH, BIPOLAR, SIGN, SIN, COS -> OptionalDouble.of(0);
            default -> OptionalDouble.empty();
        };
    }

    boolean hasSlope() {
        return this != SIGN && this != FLOOR && this != CEILING && this != ROUND;
    }
}
