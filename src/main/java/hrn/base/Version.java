package hrn.base;

/** The version of this build, which Maven writes into a resource. */
public final class Version {
    private Version() {}

    public static String number() {
        return Resources.text("version.txt").orElseThrow().strip();
    }
}
