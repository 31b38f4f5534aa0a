package hrn.data;

import org.jspecify.annotations.Nullable;

public record Text(String value) implements Value {
    private static final int LONGEST_DESCRIBED = 40;

    /** Written out because symbols are compared all the time, and a record's own methods are slow until compiled. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Text text && value.hashCode() == text.value.hashCode() && value.equals(text.value);
    }

    @Override
    public int hashCode() {
        return value.hashCode();
    }

    @Override
    public String kind() {
        return "text";
    }

    @Override
    public String show() {
        return value;
    }

    @Override
    public String quoted() {
        return '"' + value.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }

    @Override
    public String describe() {
        return value.length() <= LONGEST_DESCRIBED ? "the text " + quoted() : kind();
    }
}
