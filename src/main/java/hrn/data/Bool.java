package hrn.data;

public enum Bool implements Value {
    FALSE,
    TRUE;

    public static Bool of(boolean truth) {
        return truth ? TRUE : FALSE;
    }

    @Override
    public String kind() {
        return "true or false";
    }

    @Override
    public String show() {
        return this == TRUE ? "true" : "false";
    }

    @Override
    public String describe() {
        return "`" + show() + "`";
    }
}
