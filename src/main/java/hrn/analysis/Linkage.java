package hrn.analysis;

/** How far apart two clusters are. */
public enum Linkage {
    AVERAGE,
    SINGLE,
    COMPLETE,
    WARD;

    /** The distance to a third cluster from the union of a and b, given those before they merged (Lance-Williams). */
    double merged(double toA, double toB, double between, double sizeA, double sizeB, double sizeThird) {
        return switch (this) {
            // In this form the average of equal distances is exact, so ties stay ties.
            case AVERAGE -> toA + (toB - toA) * sizeB / (sizeA + sizeB);
            case SINGLE -> Math.min(toA, toB);
            case COMPLETE -> Math.max(toA, toB);
            case WARD ->
                Math.sqrt(((sizeThird + sizeA) * toA * toA
                                + (sizeThird + sizeB) * toB * toB
                                - sizeThird * between * between)
                        / (sizeA + sizeB + sizeThird));
        };
    }
}
