package hrn.data;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes values as compact bytes, from which {@link Unpacker} makes ones that no script can tell from them. */
public final class Packer {
    /** Their order is part of the format. */
    enum Tag {
        NONE,
        FALSE,
        TRUE,
        NUMBER,
        TEXT,
        NUMBERS,
        LIST,
        LABELLED,
        RECORD,
        TABLE,
        BRIEF_TABLE,
        SHOWN
    }

    private byte[] bytes = new byte[128];
    private int size;

    /** A text or coding is written once, and after that by its number. */
    private final Map<String, Integer> texts = new HashMap<>();

    private final Map<Coding, Integer> codings = new HashMap<>();
    private @Nullable Coding lastCoding;
    private int lastCodingNumber;

    public byte[] packed() {
        return Arrays.copyOf(bytes, size);
    }

    private void reserve(long more) {
        if (size + more > bytes.length) {
            // Past the largest array, this fails as running out of memory does.
            bytes = Arrays.copyOf(bytes, (int) Math.min(Integer.MAX_VALUE, (size + more) * 3 / 2));
        }
    }

    /** Seven bits to a byte, lowest first. It cannot be negative. */
    public Packer count(long count) {
        reserve(10);
        for (; count >= 0x80; count >>>= 7) {
            bytes[size++] = (byte) (count | 0x80);
        }
        bytes[size++] = (byte) count;
        return this;
    }

    public Packer truth(boolean truth) {
        return count(truth ? 1 : 0);
    }

    public Packer text(String text) {
        Integer known = texts.putIfAbsent(text, texts.size() + 1);
        if (known != null) {
            return count(known);
        }
        count(0).count(text.length());
        for (int i = 0; i < text.length(); i++) {
            count(text.charAt(i));
        }
        return this;
    }

    public Packer bytes(ByteBuffer content) {
        int length = content.remaining();
        count(length).reserve(length);
        content.duplicate().get(bytes, size, length);
        size += length;
        return this;
    }

    public <T> Packer each(Collection<T> items, Consumer<T> writer) {
        count(items.size());
        items.forEach(writer);
        return this;
    }

    /** What cannot go in a table's cell, such as a trial, keeps only the way that it prints. */
    public Packer value(Value value) {
        if (value instanceof Num number) {
            return tag(Tag.NUMBER).numbers(number.value());
        } else if (value instanceof Text text) {
            return tag(Tag.TEXT).text(text.value());
        } else if (value instanceof Bool) {
            return tag(value == Bool.TRUE ? Tag.TRUE : Tag.FALSE);
        } else if (value instanceof ListValue list) {
            list.labels().ifPresent(this::labels);
            return list.isNumeric()
                    ? tag(Tag.NUMBERS).count(list.size()).numbers(list.numbers())
                    : tag(Tag.LIST).each(list.asList(), this::value);
        } else if (value instanceof RecordValue record) {
            tag(Tag.RECORD).count(record.size());
            for (int i = 0; i < record.size(); i++) {
                text(record.names().get(i)).value(record.get(i));
            }
            return this;
        } else if (value instanceof Table table) {
            return tag(table.showsBriefly() ? Tag.BRIEF_TABLE : Tag.TABLE)
                    .each(table.names(), name -> text(name).value(table.column(name)));
        }
        return value == None.NONE
                ? tag(Tag.NONE)
                : tag(Tag.SHOWN).text(value.kind()).text(value.show()).text(value.quoted());
    }

    @SuppressWarnings("ReferenceEquality") // Every row of a column has the same coding, which may be slow to compare.
    private void labels(Coding coding) {
        tag(Tag.LABELLED);
        if (coding != lastCoding) {
            int next = codings.size() + 1;
            lastCoding = coding;
            lastCodingNumber = codings.computeIfAbsent(coding, unused -> next);
            if (lastCodingNumber == next) {
                var units = (Coding.Localist) coding.patterns();
                count(0).value(coding.symbols()).numbers(units.on(), units.off());
                return;
            }
        }
        count(lastCodingNumber);
    }

    @SuppressWarnings("EnumOrdinal")
    private Packer tag(Tag tag) {
        return count(tag.ordinal());
    }

    private Packer numbers(double... numbers) {
        reserve((long) numbers.length * Double.BYTES);
        ByteBuffer room = ByteBuffer.wrap(bytes, size, bytes.length - size);
        for (double number : numbers) {
            room.putDouble(number);
        }
        size = room.position();
        return this;
    }
}
