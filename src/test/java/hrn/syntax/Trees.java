package hrn.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;

import hrn.base.Numbers;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Writes a tree without its spans, so that tests can state and compare shapes. */
final class Trees {
    private Trees() {}

    static Script parse(String text) {
        return ScriptParser.parse(new Source("test.hrn", text));
    }

    /** The statements of a script that must have no mistakes. */
    static String of(String text) {
        Script script = parse(text);
        assertEquals(
                List.of(), script.mistakes().stream().map(Diagnostic::render).toList());
        return script.statements().stream().map(Trees::show).collect(Collectors.joining("; "));
    }

    private static String show(Object node) {
        if (node == null) {
            return "_";
        } else if (node instanceof List<?> list) {
            return list.stream().map(Trees::show).collect(Collectors.joining(" ", "[", "]"));
        } else if (node instanceof Identifier name) {
            return name.text();
        } else if (node instanceof Expr.Name name) {
            return name.text();
        } else if (node instanceof Expr.NumberLiteral number) {
            return Numbers.show(number.value());
        } else if (node instanceof Expr.TextLiteral text) {
            return "'" + text.value() + "'";
        } else if (node instanceof Expr.Binary binary) {
            return "(" + show(binary.left()) + " " + binary.operator().symbol() + " " + show(binary.right()) + ")";
        } else if (node instanceof Entry entry) {
            return (entry.name() == null ? "" : entry.name().text() + "=") + show(entry.value());
        } else if (node instanceof Stmt.Bare bare) {
            return show(bare.value());
        }
        return node instanceof Record ? showParts(node) : node.toString();
    }

    private static String showParts(Object node) {
        var parts = new StringJoiner(" ", node.getClass().getSimpleName() + "(", ")");
        for (RecordComponent component : node.getClass().getRecordComponents()) {
            try {
                Object part = component.getAccessor().invoke(node);
                if (!(part instanceof Span) && !"".equals(part)) {
                    parts.add(show(part));
                }
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
        return parts.toString();
    }
}
