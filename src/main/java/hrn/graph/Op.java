package hrn.graph;

import java.nio.FloatBuffer;

/** What a node does with its operands. */
public sealed interface Op {
    /** Where values from outside the equations come from. */
    enum Origin {
        /** By layer. */
        INPUT,
        /** By layer. */
        STATE,
        /** By connection. */
        WEIGHTS,
        STUDYING,
        FIRST_STEP,
        /** Fresh draws at each step. The index keeps one draw apart from another. */
        NORMAL,
        UNIFORM,
        /** The trial's target, by layer. */
        TARGET,
        /** 1 for each unit that has a target. */
        TARGET_MASK,
        /** One number: 1 if the trial gives this layer a target at this step. */
        TARGET_GIVEN,
        /** 0 for each unit of a layer that is lesioned. */
        INTACT,
        /** The gradient that comes back from the following step, by layer. */
        STATE_GRADIENT
    }

    record Source(Origin origin, int index) implements Op {}

    /** Row by row. A buffer, unlike an array, is equal to another with the same contents. */
    record Constant(FloatBuffer values) implements Op {}

    /** Marks its operand as the activity of a layer. */
    record Activity(int layer) implements Op {}

    /** scale x + shift. */
    record Affine(float scale, float shift) implements Op {}

    record Map1(Unary function) implements Op {}

    record Map2(Binary function) implements Op {}

    /** Consecutive elements of a vector, counting from 0. */
    record Slice(int from) implements Op {}

    /** Operations that their operands and shape describe in full. */
    enum Plain implements Op {
        /** (condition, a, b): a where the condition is not 0, and b elsewhere. */
        SELECT,
        /** (x, M [, base]): base + x M. */
        VECTOR_MATRIX,
        /** (M, x [, base]): base + M x. */
        MATRIX_VECTOR,
        MATRIX_MATRIX,
        OUTER,
        TRANSPOSE,
        RESHAPE,
        /** One number in every place. */
        SPREAD,
        /** 1 at the first of the largest elements of a vector, and 0 elsewhere. */
        WINNER,
        JOIN,
        CONVOLVE,
        CORRELATE,
        SOFTMAX,
        /** Its operand, with no way back for a gradient. */
        DETACH
    }

    /** (g, y): g (constant + linear y + square y^2), the derivative of a squashing function from its result. */
    record Slope(float constant, float linear, float square) implements Op {
        public static final Slope ONE = new Slope(1, 0, 0);
    }

    /** (y, target, mask): scale (y - target) mask, times a slope at y. The engine tallies the squared misses. */
    record Miss(int layer, float scale, Slope slope) implements Op {}

    /** (M, a, b): keep M + gain a b'. */
    record AddOuter(float keep, float gain) implements Op {}

    /** (x): x M, or backwards M x, where M is a state kept as a list of outer products. */
    record Recall(int layer, boolean backwards) implements Op {}

    /** (a, b): the next value of such a state, keep M + gain a b'. */
    record Remember(float keep, float gain) implements Op {}

    /** Whether a gradient flows from the result to this operand. */
    default boolean passesGradient(int operand) {
        if (this instanceof Map1 map) {
            return map.function().hasSlope();
        }
        if (this instanceof Map2 map) {
            return !map.function().isComparison();
        }
        return this != Plain.DETACH && this != Plain.WINNER && (this != Plain.SELECT || operand > 0);
    }
}
