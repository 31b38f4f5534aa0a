package hrn.workspace;

import hrn.base.Numbers;
import hrn.data.Bool;
import hrn.data.ListValue;
import hrn.data.None;
import hrn.data.Num;
import hrn.data.RecordValue;
import hrn.data.Text;
import hrn.data.Value;
import hrn.syntax.Highlights;
import hrn.syntax.Stmt;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes values and statements back as text that a script can hold. */
final class SourceText {
    private static final int LONGEST_LIST = 1000;

    private SourceText() {}

    /** Empty for a value that cannot be written out exactly, such as a network or a table. */
    static Optional<String> of(Value value) {
        if (value instanceof Num number) {
            return Optional.of(Numbers.exact(number.value()));
        } else if (value instanceof Text) {
            return Optional.of(value.quoted().replace("{", "\\{").replace("}", "\\}"));
        } else if (value instanceof Bool || value == None.NONE) {
            return Optional.of(value.show());
        } else if (value instanceof ListValue list && list.labels().isEmpty() && list.size() <= LONGEST_LIST) {
            return joined(list.asList().stream().map(SourceText::of).toList(), "[", "]");
        } else if (value instanceof RecordValue record
                && record.names().stream().allMatch(name -> words(name).equals(Set.of(name)))) {
            return joined(
                    record.names().stream()
                            .map(name -> of(record.field(name)).map(text -> name + " = " + text))
                            .toList(),
                    "{",
                    "}");
        }
        return Optional.empty();
    }

    private static Optional<String> joined(List<Optional<String>> parts, String open, String close) {
        return parts.contains(Optional.<String>empty())
                ? Optional.empty()
                : Optional.of(parts.stream().flatMap(Optional::stream).collect(Collectors.joining(", ", open, close)));
    }

    /** A definition with its help above it. */
    static String of(Stmt.Definition definition) {
        return comment(definition.help()) + definition.span().text();
    }

    static String comment(String text) {
        return text.lines().map(line -> ("# " + line).strip() + "\n").collect(Collectors.joining());
    }

    /** The same learning for so many trials, without the clauses that only watch it. */
    static String shortened(Stmt.Train train, long trials) {
        String options = train.options().stream()
                .map(option -> option.label().orElseThrow().text() + " = "
                        + option.value().span().text())
                .collect(Collectors.joining(", "));
        return "train " + train.network().span().text() + " on "
                + train.data().span().text() + " for " + trials + " trials"
                + (options.isEmpty() ? "" : " with " + options);
    }

    /** The names in some code, leaving out its comments, text and keywords. */
    static Set<String> words(String code) {
        return Highlights.of(code).stream()
                .filter(stretch -> stretch.category() == Highlights.Category.NAME)
                .map(stretch -> code.substring(stretch.start(), stretch.end()))
                .collect(Collectors.toSet());
    }
}
