package hrn.data;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import hrn.base.Numbers;
import hrn.base.Problem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Tables as CSV files that R and pandas read, and that read back unchanged. docs/data.md gives the format. */
public final class Csv {
    private static final String MISSING = "NA";

    // Excel takes a file that starts with a bare ID for another format.
    private static final Pattern PLAIN_NAME = Pattern.compile("(?!ID)[\\p{L}_][\\p{L}\\p{N}_.]*");

    private Csv() {}

    /** A column that mixes types is written as text, since refusing it could lose an experiment's results. */
    public static byte[] write(Table table) {
        var bytes = new ByteArrayOutputStream();
        if (table.names().isEmpty()) {
            return bytes.toByteArray();
        }
        List<ListValue> columns = table.names().stream().map(table::column).toList();
        boolean[] asText = new boolean[columns.size()];
        for (int i = 0; i < asText.length; i++) {
            requireWritable(table.names().get(i), columns.get(i));
            asText[i] = CsvType.makeText(CsvType.in(columns.get(i)));
        }
        var quoting = new Quoting();
        try (CsvWriter out = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .quoteStrategy(quoting)
                .build(bytes, StandardCharsets.UTF_8)) {
            CsvWriter.CsvWriterRecord header = out.writeRecord();
            for (String name : table.names()) {
                quoting.next = !isPlainName(name);
                header.writeField(CsvText.guard(name));
            }
            header.endRecord();
            for (int row = 0; row < table.rowCount(); row++) {
                CsvWriter.CsvWriterRecord line = out.writeRecord();
                for (int i = 0; i < asText.length; i++) {
                    Value cell = columns.get(i).get(row);
                    quoting.next = asText[i] && cell != None.NONE;
                    line.writeField(quoting.next ? CsvText.guard(spelling(cell)) : spelling(cell));
                }
                line.endRecord();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return marked(bytes.toString(StandardCharsets.UTF_8));
    }

    /** Excel garbles letters beyond ASCII unless a byte-order mark comes first. R and pandas skip the mark. */
    private static byte[] marked(String text) {
        return (text.chars().allMatch(c -> c < 128) ? text : "\uFEFF" + text).getBytes(StandardCharsets.UTF_8);
    }

    static boolean isPlainName(String name) {
        return PLAIN_NAME.matcher(name).matches();
    }

    public static Table read(DataFile file, CsvOptions options, Consumer<String> warn) {
        return new CsvParser(file, options, warn).table();
    }

    /** A warning for each column that {@link #write} turns into text. */
    public static List<String> warnings(Table table) {
        return table.names().stream()
                .filter(name -> CsvType.in(table.column(name)).size() > 1)
                .map(name -> "the column `" + name + "` mixes kinds of value, so the file has them all as text")
                .toList();
    }

    /** Refuses what no file can hold. Calling this as a value is recorded saves failing after the work is done. */
    public static void requireWritable(String column, Value value) {
        if (value instanceof ListValue list) {
            if (!list.isNumeric()) {
                list.forEach(element -> requireWritable(column, element));
            }
        } else if (value instanceof RecordValue record) {
            record.asMap().values().forEach(field -> requireWritable(column, field));
        } else if (!(Coding.isSymbol(value) || value instanceof Named || value == None.NONE)) {
            throw new Problem(
                    "the column `" + column + "` holds " + value.kind() + ", which cannot go in a CSV file",
                    value.holdsNetwork()
                            ? "keep a network with `save(net, \"file\")`"
                            : "a cell can hold a number, text, `true`, `false`, `none`, or a list or record of those");
        }
    }

    private static String spelling(Value cell) {
        return switch (CsvType.of(cell)) {
            case NUMBER -> Numbers.exact(((Num) cell).value());
            case BOOLEAN -> cell == Bool.TRUE ? "TRUE" : "FALSE";
            case JSON -> Json.write(cell);
            case TEXT -> cell == None.NONE ? MISSING : cell.show();
        };
    }

    /** The library asks about a field by its characters, which cannot tell the text "NA" from `none`. */
    private static final class Quoting implements QuoteStrategy {
        boolean next;

        @Override
        public boolean quoteEmpty(int line, int field) {
            return true;
        }

        @Override
        public boolean quoteValue(int line, int field, String value) {
            return next;
        }
    }
}
