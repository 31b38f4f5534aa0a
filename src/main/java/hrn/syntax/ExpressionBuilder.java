package hrn.syntax;

import static hrn.syntax.generated.HrnParser.*;

import hrn.syntax.generated.HrnBaseVisitor;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Turns the parse trees of one statement's expressions into Exprs. */
final class ExpressionBuilder extends HrnBaseVisitor<Expr> {
    private static final String ESCAPES = "\\\"nt{}";
    private static final String ESCAPED = "\\\"\n\t{}";

    private final List<Lexeme> lexemes;
    private int depth;

    /** The tokens are those that were parsed. */
    ExpressionBuilder(List<Lexeme> lexemes) {
        this.lexemes = lexemes;
    }

    Expr build(ExpressionContext tree) {
        int levels = tree instanceof ParenthesizedContext ? 0 : 1;
        depth += levels;
        if (depth > Nesting.DEEPEST_TREE) {
            throw Nesting.longExpression(lexemes.get(0).span());
        }
        Expr built = tree.accept(this);
        depth -= levels;
        return built;
    }

    @Nullable
    Expr optional(@Nullable ExpressionContext tree) {
        return tree == null ? null : build(tree);
    }

    List<Entry> entries(@Nullable EntriesContext tree) {
        List<Entry> entries = new ArrayList<>();
        if (tree != null) {
            for (EntryContext entry : tree.entry()) {
                entries.add(new Entry(entry.NAME() == null ? null : name(entry.NAME()), build(entry.expression())));
            }
        }
        return List.copyOf(entries);
    }

    /** Entries that each have a name or are one. The example shows how to name a value. */
    List<Entry> labelled(@Nullable EntriesContext tree, String what, String example) {
        List<Entry> entries = entries(tree);
        for (Entry entry : entries) {
            if (entry.label().isEmpty()) {
                throw new Mistake(entry.span(), "this " + what + " needs a name", example);
            }
        }
        return entries;
    }

    Identifier name(TerminalNode name) {
        return lexeme(name.getSymbol()).identifier();
    }

    Lexeme lexeme(Token token) {
        return lexemes.get(token.getTokenIndex());
    }

    Span span(ParserRuleContext tree) {
        return lexeme(tree.getStart()).span().to(lexeme(tree.getStop()).span());
    }

    @Override
    public Expr visitCall(CallContext tree) {
        return new Expr.Apply(span(tree), build(tree.expression()), entries(tree.entries()));
    }

    @Override
    public Expr visitIndex(IndexContext tree) {
        return new Expr.Index(span(tree), build(tree.expression(0)), build(tree.expression(1)));
    }

    @Override
    public Expr visitMember(MemberContext tree) {
        Expr target = build(tree.expression());
        if (target instanceof Expr.NumberLiteral) {
            throw new Mistake(ForeignExpressions.bareDecimalPoint(
                    lexeme(tree.DOT().getSymbol()).span()));
        }
        return new Expr.Member(span(tree), target, name(tree.NAME()));
    }

    @Override
    public Expr visitBinary(BinaryContext tree) {
        return binary(tree, tree.expression(0), tree.expression(1));
    }

    @Override
    public Expr visitComparison(ComparisonContext tree) {
        if (tree.expression(0) instanceof ComparisonContext first) {
            String joined = span(first).text() + " and "
                    + span(first.expression(1)).to(span(tree)).text();
            throw new Mistake(
                    operator(tree).span(),
                    "comparisons cannot be chained",
                    "join them with `and`, as in " + Quotes.codeOr(joined, "a < b and b < c"));
        }
        return binary(tree, tree.expression(0), tree.expression(1));
    }

    private Expr binary(ExpressionContext tree, ExpressionContext left, ExpressionContext right) {
        String symbol = operator(tree).text();
        for (Operator operator : Operator.values()) {
            if (operator.symbol().equals(symbol)) {
                return new Expr.Binary(span(tree), operator, build(left), build(right));
            }
        }
        throw new IllegalStateException("the grammar has an operator that the tree lacks: " + symbol);
    }

    private Lexeme operator(ExpressionContext tree) {
        return lexeme(tree.getChild(TerminalNode.class, 0).getSymbol());
    }

    @Override
    public Expr visitNegation(NegationContext tree) {
        return new Expr.Negate(span(tree), build(tree.expression()));
    }

    @Override
    public Expr visitDenial(DenialContext tree) {
        return new Expr.Not(span(tree), build(tree.expression()));
    }

    @Override
    public Expr visitConditional(ConditionalContext tree) {
        return new Expr.Conditional(
                span(tree), build(tree.expression(0)), build(tree.expression(1)), build(tree.expression(2)));
    }

    @Override
    public Expr visitParenthesized(ParenthesizedContext tree) {
        return build(tree.expression());
    }

    @Override
    public Expr visitList(ListContext tree) {
        List<Expr> elements = new ArrayList<>();
        for (ExpressionContext element : tree.expression()) {
            elements.add(build(element));
        }
        GeneratorContext generator = tree.generator();
        return generator == null
                ? new Expr.ListLiteral(span(tree), List.copyOf(elements))
                : new Expr.Comprehension(
                        span(tree),
                        elements.get(0),
                        name(generator.NAME()),
                        build(generator.expression(0)),
                        optional(generator.expression(1)));
    }

    @Override
    public Expr visitRecordLiteral(RecordLiteralContext tree) {
        return new Expr.RecordLiteral(
                span(tree),
                labelled(tree.entries(), "field", "a record is written `{a = 1, b = 2}`, and a list `[1, 2]`"));
    }

    @Override
    public Expr visitTextLiteral(TextLiteralContext tree) {
        return visitText(tree.text());
    }

    @Override
    public Expr visitText(TextContext tree) {
        List<Expr> parts = new ArrayList<>();
        String characters = "";
        for (ParseTree child : tree.children) {
            if (child instanceof ExpressionContext hole) {
                parts.add(build(hole));
            } else if (child instanceof TerminalNode leaf && leaf.getSymbol().getType() == CHARACTERS) {
                Span stretch = lexeme(leaf.getSymbol()).span();
                characters = unescape(stretch);
                parts.add(new Expr.TextLiteral(stretch, characters));
            }
        }
        return tree.expression(0) == null
                ? new Expr.TextLiteral(span(tree), characters)
                : new Expr.Interpolation(span(tree), List.copyOf(parts));
    }

    private static String unescape(Span stretch) {
        String written = stretch.text();
        var meant = new StringBuilder();
        int from = 0;
        for (int at = written.indexOf('\\'); at >= 0; at = written.indexOf('\\', from)) {
            int escape = ESCAPES.indexOf(written.charAt(at + 1));
            if (escape < 0) {
                int start = stretch.start() + at;
                var span = new Span(
                        stretch.source(), start, stretch.source().text().offsetByCodePoints(start, 2));
                throw new Mistake(
                        span,
                        "`" + span.text() + "` has no meaning in text",
                        "write `\\\\` for a backslash, or use `/` in a file name; the others are `\\n`, `\\t`, `\\\"`, `\\{` and `\\}`");
            }
            meant.append(written, from, at).append(ESCAPED.charAt(escape));
            from = at + 2;
        }
        return meant.append(written, from, written.length()).toString();
    }

    @Override
    public Expr visitAtom(AtomContext tree) {
        Lexeme atom = lexeme(tree.getStart());
        return switch (atom.type()) {
            case NAME -> new Expr.Name(atom.span(), atom.identifier().text());
            case NUMBER -> number(atom);
            case NONE -> new Expr.NoneLiteral(atom.span());
            default -> new Expr.BoolLiteral(atom.span(), atom.is(TRUE));
        };
    }

    private static Expr number(Lexeme digits) {
        double value = Double.parseDouble(digits.text());
        if (Double.isInfinite(value)) {
            throw new Mistake(digits.span(), "this number is too large", "the largest is about 1.8e308");
        }
        return new Expr.NumberLiteral(digits.span(), value);
    }
}
