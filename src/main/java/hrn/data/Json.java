package hrn.data;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import hrn.base.Numbers;
import hrn.base.Problem;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Lists and records as JSON, for a cell of a CSV file or a saved network. */
public final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private Json() {}

    /** For values that {@link Csv#requireWritable} lets through. */
    public static String write(Value value) {
        var text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(text)) {
            write(value, out);
        } catch (IOException e) {
            throw new Problem("a list or record is nested too deeply to be written to a file");
        }
        return text.toString();
    }

    private static void write(Value value, JsonGenerator out) throws IOException {
        if (value instanceof ListValue list) {
            out.writeStartArray();
            for (Value element : list) {
                write(element, out);
            }
            out.writeEndArray();
        } else if (value instanceof RecordValue record) {
            out.writeStartObject();
            for (int i = 0; i < record.size(); i++) {
                out.writeFieldName(record.names().get(i));
                write(record.get(i), out);
            }
            out.writeEndObject();
        } else if (value instanceof Num number) {
            out.writeNumber(Numbers.exact(number.value()));
        } else if (value instanceof Bool) {
            out.writeBoolean(value == Bool.TRUE);
        } else if (value == None.NONE) {
            out.writeNull();
        } else {
            out.writeString(value.show());
        }
    }

    /** The list or record that the text spells, if it spells one and nothing more. */
    public static Optional<Value> read(String text) {
        try (JsonParser in = FACTORY.createParser(text)) {
            JsonToken first = in.nextToken();
            if (first == null || !first.isStructStart()) {
                return Optional.empty();
            }
            Value value = read(in);
            return in.nextToken() == null ? Optional.of(value) : Optional.empty();
        } catch (IOException notJson) {
            return Optional.empty();
        }
    }

    private static Value read(JsonParser in) throws IOException {
        return switch (in.currentToken()) {
            case START_ARRAY -> {
                List<Value> elements = new ArrayList<>();
                while (in.nextToken() != JsonToken.END_ARRAY) {
                    elements.add(read(in));
                }
                yield ListValue.of(elements);
            }
            case START_OBJECT -> {
                Map<String, Value> fields = new LinkedHashMap<>();
                while (in.nextToken() != JsonToken.END_OBJECT) {
                    String name = in.currentName();
                    in.nextToken();
                    fields.put(name, read(in));
                }
                yield RecordValue.of(fields);
            }
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> {
                if (!Double.isFinite(in.getDoubleValue())) {
                    throw new JsonParseException(in, "too large");
                }
                yield new Num(in.getDoubleValue());
            }
            case VALUE_TRUE, VALUE_FALSE -> Bool.of(in.getBooleanValue());
            case VALUE_NULL -> None.NONE;
            default -> new Text(in.getText());
        };
    }
}
