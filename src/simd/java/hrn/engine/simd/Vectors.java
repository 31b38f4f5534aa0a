package hrn.engine.simd;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** The machine's vectors. These helpers are small enough that the JIT always inlines them. */
final class Vectors {
    /** At most 16 floats, as the order of a long dot product is defined on 16 partial sums. */
    static final VectorSpecies<Float> SPECIES =
            FloatVector.SPECIES_PREFERRED.length() > 16 ? FloatVector.SPECIES_512 : FloatVector.SPECIES_PREFERRED;

    static final int WIDTH = SPECIES.length();

    private Vectors() {}

    static FloatVector load(float[] data, int offset) {
        return FloatVector.fromArray(SPECIES, data, offset);
    }

    static FloatVector all(float value) {
        return FloatVector.broadcast(SPECIES, value);
    }
}
