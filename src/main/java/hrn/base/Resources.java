package hrn.base;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Text that is packed into the program. */
public final class Resources {
    private Resources() {}

    public static Optional<String> text(String name) {
        try (InputStream in = Resources.class.getResourceAsStream("/hrn/" + name)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
