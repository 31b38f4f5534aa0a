package hrn.engine;

import java.util.Locale;

/** The two sets of kernels. They agree only within rounding, so hrn never takes one in place of the other. */
public enum KernelChoice {
    SIMD,
    EJML;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Kernels kernels() {
        return this == EJML ? EjmlKernels.INSTANCE : Simd.INSTANCE;
    }

    /** Holds off loading the Vector API until a script makes a network. */
    private static final class Simd {
        static final Kernels INSTANCE = load();

        private static Kernels load() {
            try {
                // Shapes are checked when a graph is made or loaded, so only the tests pay for checking each access
                // too.
                if (!KernelChoice.class.desiredAssertionStatus()) {
                    System.setProperty("jdk.incubator.vector.VECTOR_ACCESS_OOB_CHECK", "0");
                }
                // Loading the module here, and not by a JVM flag, works under `java -jar` and prints no warning.
                Class.forName("jdk.internal.module.Modules")
                        .getMethod("loadModule", String.class)
                        .invoke(null, "jdk.incubator.vector");
                return Class.forName("hrn.engine.simd.VectorKernels")
                        .asSubclass(Kernels.class)
                        .getConstructor()
                        .newInstance();
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(
                        "this Java has no Vector API that hrn can load; use --kernels ejml, or start Java with"
                                + " --add-exports java.base/jdk.internal.module=ALL-UNNAMED",
                        e);
            }
        }
    }
}
