package hrn.interpreter;

import hrn.base.Numbers;
import hrn.base.RandomStream;
import hrn.data.Value;

/** What `uniform` and `normal` give: a way to draw numbers, not yet a number. */
public record Distribution(boolean isNormal, double first, double second) implements Value {
    public static final Kind KIND = Kind.of("a distribution such as uniform(-1, 1)", Distribution.class);

    public double draw(RandomStream random) {
        return isNormal ? first + second * random.normal() : first + (second - first) * random.uniform();
    }

    @Override
    public String kind() {
        return "a distribution";
    }

    @Override
    public String show() {
        return (isNormal ? "normal(" : "uniform(") + Numbers.show(first) + ", " + Numbers.show(second) + ")";
    }
}
