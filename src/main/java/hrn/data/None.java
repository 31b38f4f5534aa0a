package hrn.data;

/** The absence of a value. */
public enum None implements Value {
    NONE;

    @Override
    public String kind() {
        return "`none`";
    }

    @Override
    public String show() {
        return "none";
    }
}
