package hrn.data;

import hrn.base.Limits;
import hrn.base.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What a tlearn `.cf` file says that bears on reading patterns. Memory is any use of the previous tick's activity. */
public record TlearnNetwork(int inputs, int outputs, boolean hasMemory) {
    public static TlearnNetwork read(DataFile file) {
        var in = new TlearnWords(file);
        in.require("NODES:");
        List<String> unread = new ArrayList<>(List.of("nodes", "inputs", "outputs"));
        Map<String, Integer> sizes = new HashMap<>();
        while (!unread.isEmpty()) {
            String key = in.oneOf(unread.toArray(String[]::new));
            unread.remove(key);
            in.require("=");
            int size = in.whole("a whole number");
            if (size > Limits.ELEMENTS) {
                throw in.problem("`" + key + "` is above the limit of " + Words.grouped(Limits.ELEMENTS));
            }
            sizes.put(key, size);
        }
        int nodes = sizes.getOrDefault("nodes", 0);
        int inputs = sizes.getOrDefault("inputs", 0);
        int outputs = sizes.getOrDefault("outputs", 0);
        in.require("output");
        in.oneOf("nodes", "node");
        in.oneOf("are", "is");
        int listed = in.parsed("the output nodes", word -> TlearnSet.units(word, nodes))
                .cardinality();
        if (listed != outputs) {
            throw in.problem("this names " + Words.count(listed, "output node") + ", but `outputs` is " + outputs);
        }
        in.require("CONNECTIONS: groups =");
        in.whole("the number of groups");
        boolean hasMemory = false;
        while (!in.take("SPECIAL:")) {
            hasMemory |= connectionRemembers(in, inputs, nodes);
        }
        while (in.remaining() > 0) {
            hasMemory |= in.word("a setting", any -> true).equals("delayed");
            in.require("=");
            in.word("the setting's value", any -> true);
        }
        return new TlearnNetwork(inputs, outputs, hasMemory);
    }

    private static boolean connectionRemembers(TlearnWords in, int inputs, int nodes) {
        if (in.take("group")) {
            in.word("a set of groups", any -> true);
            in.require("=");
            if (!in.take("fixed")) {
                bounds(in);
            }
            return false;
        }
        BitSet receivers = in.parsed("a connection or `SPECIAL:`", word -> TlearnSet.units(word, nodes));
        in.require("from");
        TlearnSet senders = in.parsed("the senders", word -> TlearnSet.senders(word, inputs, nodes));
        boolean recurrent = false;
        if (in.take("=")) {
            recurrent = in.take("recurrent");
            if (in.take("group")) {
                in.whole("the group's number");
            } else if (!recurrent && !List.of("fixed", "one-to-one").contains(in.peek())) {
                bounds(in);
            }
        }
        in.take("fixed");
        int[] from = senders.nodes().stream().toArray();
        int[] to = receivers.stream().toArray();
        // Nodes are computed in order, so a sender that is not below its receiver still has the last tick's value.
        boolean paired = in.take("one-to-one") && from.length == to.length;
        return recurrent || IntStream.range(0, from.length).anyMatch(i -> from[i] >= to[paired ? i : 0]);
    }

    private static void bounds(TlearnWords in) {
        in.number();
        in.require("&");
        in.number();
    }
}
