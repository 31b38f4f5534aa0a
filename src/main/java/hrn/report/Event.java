package hrn.report;

import hrn.data.Table;
import hrn.data.Value;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Collectors;

/** Something that a script gave out. A run's events are kept together and shown in order. */
public sealed interface Event {
    /** What one `print` gave. Values are shown with a space between them. */
    record Printed(List<Value> values) implements Event {
        public String text() {
            boolean block = values.stream().anyMatch(value -> value instanceof Table);
            return values.stream().map(Value::show).collect(Collectors.joining(block ? "\n" : " "));
        }
    }

    /** The detail gives the values that were compared, or is empty. */
    record Claim(String text, boolean holds, String detail) implements Event {
        public String line() {
            return (holds ? "holds: " : "FAILS: ")
                    + text
                    + (holds || detail.isEmpty() ? "" : " (" + detail + " is false)");
        }
    }

    record Warning(String text) implements Event {}

    /** A word on how the work is being done. It is no part of the results, or of the report. */
    record Notice(String text) implements Event {}

    /** A file for the results folder, such as a table, a network or a picture. */
    record Written(String name, ByteBuffer content) implements Event {
        public byte[] bytes() {
            byte[] bytes = new byte[content.remaining()];
            content.duplicate().get(bytes);
            return bytes;
        }
    }

    /** A picture for the report, after the file of that name was written. The sketch is its rough form for a terminal. */
    record Shown(String name, String svg, Sketch sketch) implements Event {}

    /** Draws in characters, within a width and height. Gives empty text for a picture that has no such form. */
    interface Sketch {
        Sketch NONE = (columns, rows) -> "";

        String draw(int columns, int rows);
    }
}
