package hrn.graph;

/** The rewrites, in the order in which they are applied. Each changes a result by no more than rounding. */
public enum Rewrite {
    FUSE_OUTERS,
    FUSE_SUMS,
    FUSE_SLOPES,
    GATHER_TERMS;

    StepGraph apply(StepGraph step, Purpose purpose) {
        return switch (this) {
            case FUSE_OUTERS -> FuseOuters.apply(step);
            case FUSE_SUMS -> FuseSums.apply(step);
            case FUSE_SLOPES -> FuseSlopes.apply(step);
            case GATHER_TERMS -> purpose.wholeStates() ? step : GatherTerms.apply(step);
        };
    }
}
