package hrn.data;

public record Text(String value) implements Value {
    private static final int LONGEST_DESCRIBED = 40;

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
