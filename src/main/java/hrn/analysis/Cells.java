package hrn.analysis;

import hrn.base.Numbers;
import hrn.data.ListValue;
import hrn.data.Named;
import hrn.data.Num;
import hrn.data.Text;
import hrn.data.Value;
import java.util.stream.IntStream;

/** When two cells of a table count as the same. */
final class Cells {
    private Cells() {}

    /** A definition stands for its name. */
    static Value plain(Value cell) {
        return cell instanceof Named named ? new Text(named.name()) : cell;
    }

    static boolean match(Value a, Value b) {
        if (a instanceof Num x && b instanceof Num y) {
            return Numbers.near(x.value(), y.value());
        }
        if (a instanceof ListValue xs && b instanceof ListValue ys) {
            return xs.size() == ys.size() && IntStream.range(0, xs.size()).allMatch(i -> match(xs.get(i), ys.get(i)));
        }
        return plain(a).equals(plain(b));
    }
}
