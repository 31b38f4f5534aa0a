package hrn.files;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** SHA-256, as `sha256sum` prints it. */
public final class Checksum {
    private final MessageDigest digest;

    public Checksum() {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    public static String of(byte[] content) {
        var sum = new Checksum();
        sum.digest.update(content);
        return sum.text();
    }

    /** Where one part ends and the next begins counts too. */
    public Checksum add(String part) {
        digest.update((part.length() + ":" + part).getBytes(StandardCharsets.UTF_8));
        return this;
    }

    /** Ends the sum. */
    public String text() {
        return HexFormat.of().formatHex(digest.digest());
    }
}
