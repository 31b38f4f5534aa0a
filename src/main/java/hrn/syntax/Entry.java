package hrn.syntax;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An item of an argument list, a record, a `note`, a `record` or a `with`: `name = value`, or a value alone. */
public record Entry(@Nullable Identifier name, Expr value) {
    /** The name written, or the bare name that is short for `name = name`. */
    public Optional<Identifier> label() {
        if (name == null && value instanceof Expr.Name bare) {
            return Optional.of(new Identifier(bare.text(), bare.span()));
        }
        return Optional.ofNullable(name);
    }

    public Span span() {
        return name == null ? value.span() : name.span().to(value.span());
    }
}
