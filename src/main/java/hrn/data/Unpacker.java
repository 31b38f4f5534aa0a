package hrn.data;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Reads what {@link Packer} wrote. Other bytes give some RuntimeException, and never a huge allocation. */
public final class Unpacker {
    /** A value of which only the look was kept. */
    private record Shown(String kind, String show, String quoted) implements Value {}

    private static final Packer.Tag[] TAGS = Packer.Tag.values();
    private static final int MOST_SHARED = 1 << 14;
    private static final int LONGEST_SHARED = 100;

    private final ByteBuffer bytes;
    private final Map<String, Text> shared;
    private final List<Text> texts = new ArrayList<>();
    private final List<Coding> codings = new ArrayList<>();

    /** Unpackers with the same map share their short texts, as the rows of a new table do, which saves memory. */
    public Unpacker(ByteBuffer bytes, Map<String, Text> shared) {
        this.bytes = bytes;
        this.shared = shared;
    }

    public long count() {
        long count = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = bytes.get();
            count |= (long) (next & 0x7F) << shift;
            if (next >= 0) {
                return count;
            }
        }
    }

    public int index() {
        return Math.toIntExact(count());
    }

    /** How many things follow, each of which takes at least a byte. */
    private int length() {
        int length = index();
        return Objects.checkIndex(length, bytes.remaining() + 1);
    }

    public boolean truth() {
        return count() == 1;
    }

    public String text() {
        return textValue().value();
    }

    private Text textValue() {
        int known = index();
        if (known > 0) {
            return texts.get(known - 1);
        }
        char[] characters = new char[length()];
        for (int i = 0; i < characters.length; i++) {
            characters[i] = (char) count();
        }
        if (shared.size() > MOST_SHARED) {
            shared.clear();
        }
        String read = new String(characters);
        Text text = read.length() > LONGEST_SHARED ? new Text(read) : shared.computeIfAbsent(read, Text::new);
        texts.add(text);
        return text;
    }

    public ByteBuffer bytes() {
        byte[] content = new byte[length()];
        bytes.get(content);
        return ByteBuffer.wrap(content);
    }

    public <T> List<T> each(Supplier<T> reader) {
        List<T> items = new ArrayList<>();
        for (int left = length(); left > 0; left--) {
            items.add(reader.get());
        }
        return items;
    }

    public Value value() {
        return switch (TAGS[index()]) {
            case NONE -> None.NONE;
            case FALSE -> Bool.FALSE;
            case TRUE -> Bool.TRUE;
            case NUMBER -> new Num(bytes.getDouble());
            case TEXT -> textValue();
            case NUMBERS -> {
                double[] numbers = new double[length()];
                Arrays.setAll(numbers, i -> bytes.getDouble());
                yield ListValue.ofNumbers(numbers);
            }
            case LIST -> ListValue.of(each(this::value));
            case LABELLED -> {
                Coding coding = coding();
                yield ((ListValue) value()).labelled(coding);
            }
            case RECORD -> RecordValue.of(fields(Value.class));
            case TABLE -> Table.of(fields(ListValue.class));
            case BRIEF_TABLE -> Table.of(fields(ListValue.class)).shownBriefly();
            case SHOWN -> new Shown(text(), text(), text());
        };
    }

    private <T> Map<String, T> fields(Class<T> sort) {
        Map<String, T> fields = new LinkedHashMap<>();
        for (int left = length(); left > 0; left--) {
            fields.put(text(), sort.cast(value()));
        }
        return fields;
    }

    private Coding coding() {
        int known = index();
        if (known > 0) {
            return codings.get(known - 1);
        }
        var coding = new Coding((ListValue) value(), new Coding.Localist(bytes.getDouble(), bytes.getDouble()));
        codings.add(coding);
        return coding;
    }
}
