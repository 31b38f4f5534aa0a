package hrn.graph;

/** Functions of two numbers. A comparison gives 0 or 1. */
public enum Binary {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    REMAINDER,
    POWER,
    EQUAL,
    UNEQUAL,
    LESS,
    AT_MOST;

    public double apply(double a, double b) {
        return switch (this) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            case REMAINDER -> remainder(a, b);
            case POWER -> b == 2 ? a * a : StrictMath.pow(a, b);
            case EQUAL -> a == b ? 1 : 0;
            case UNEQUAL -> a != b ? 1 : 0;
            case LESS -> a < b ? 1 : 0;
            case AT_MOST -> a <= b ? 1 : 0;
        };
    }

    /** Has the sign of b. Whole numbers take a short cut, as the remainder of doubles is slow. */
    private static double remainder(double a, double b) {
        if (a == (int) a && b == (int) b && b != 0) {
            return Math.floorMod((int) a, (int) b);
        }
        double rest = a % b;
        return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
    }

    public boolean isComparison() {
        return this == EQUAL || this == UNEQUAL || this == LESS || this == AT_MOST;
    }
}
