package hrn.syntax;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An expression. Parentheses leave no node, but a span takes in those around its operands. */
public sealed interface Expr {
    Span span();

    record NumberLiteral(Span span, double value) implements Expr {}

    record TextLiteral(Span span, String value) implements Expr {}

    /** Text with holes: its literal stretches and the holes' expressions, in order. */
    record Interpolation(Span span, List<Expr> parts) implements Expr {}

    record BoolLiteral(Span span, boolean value) implements Expr {}

    record NoneLiteral(Span span) implements Expr {}

    record Name(Span span, String text) implements Expr {}

    record ListLiteral(Span span, List<Expr> elements) implements Expr {}

    /** `[element for variable in source if condition]`. */
    record Comprehension(
            Span span,
            Expr element,
            Identifier variable,
            Expr source,
            @Nullable Expr condition) implements Expr {}

    /** Every field has a label. */
    record RecordLiteral(Span span, List<Entry> fields) implements Expr {}

    record Negate(Span span, Expr operand) implements Expr {}

    record Not(Span span, Expr operand) implements Expr {}

    record Binary(Span span, Operator operator, Expr left, Expr right) implements Expr {}

    record Conditional(Span span, Expr condition, Expr then, Expr otherwise) implements Expr {}

    record Apply(Span span, Expr callee, List<Entry> arguments) implements Expr {}

    record Index(Span span, Expr target, Expr index) implements Expr {}

    record Member(Span span, Expr target, Identifier name) implements Expr {}

    /** The expressions directly inside this one, in the order written. */
    default List<Expr> children() {
        if (this instanceof Interpolation text) {
            return text.parts();
        } else if (this instanceof ListLiteral list) {
            return list.elements();
        } else if (this instanceof Comprehension list) {
            return Stream.of(list.element(), list.source(), list.condition())
                    .filter(Objects::nonNull)
                    .toList();
        } else if (this instanceof RecordLiteral record) {
            return record.fields().stream().map(Entry::value).toList();
        } else if (this instanceof Negate negate) {
            return List.of(negate.operand());
        } else if (this instanceof Not not) {
            return List.of(not.operand());
        } else if (this instanceof Binary binary) {
            return List.of(binary.left(), binary.right());
        } else if (this instanceof Conditional choice) {
            return List.of(choice.condition(), choice.then(), choice.otherwise());
        } else if (this instanceof Apply call) {
            return Stream.concat(
                            Stream.of(call.callee()), call.arguments().stream().map(Entry::value))
                    .toList();
        } else if (this instanceof Index index) {
            return List.of(index.target(), index.index());
        }
        return this instanceof Member member ? List.of(member.target()) : List.of();
    }
}
