package hrn.engine.simd;

import hrn.engine.Tensor;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The machine's vectors. A vector that a call returns is allocated unless the call is inlined, so only these small
 * helpers return one, and the launcher tells the JIT to inline them.
 */
final class Vectors {
    /** At most 16 floats, as the order of a long dot product is defined on 16 partial sums. */
    static final VectorSpecies<Float> SPECIES =
            FloatVector.SPECIES_PREFERRED.length() > 16 ? FloatVector.SPECIES_512 : FloatVector.SPECIES_PREFERRED;

    static final int WIDTH = SPECIES.length();

    private Vectors() {}

    static FloatVector load(float[] data, int offset) {
        return FloatVector.fromArray(SPECIES, data, offset);
    }

    /** One element of a vector: in each network's own lane, or a lone network's in every lane. */
    static FloatVector element(Tensor vector, int index) {
        return vector.lanes > 1
                ? load(vector.data, vector.start + index * WIDTH)
                : all(vector.data[vector.start + index]);
    }

    static FloatVector all(float value) {
        return FloatVector.broadcast(SPECIES, value);
    }
}
