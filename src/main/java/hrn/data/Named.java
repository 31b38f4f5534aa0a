package hrn.data;

/** A definition. In a table it appears as its name, and it equals text that is its name. */
public interface Named extends Value {
    String name();

    @Override
    default String show() {
        return name();
    }
}
