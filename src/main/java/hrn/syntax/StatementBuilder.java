package hrn.syntax;

import static hrn.syntax.generated.HrnParser.*;

import hrn.syntax.generated.HrnBaseVisitor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Turns the parse tree of one statement into a Stmt, and keeps the rules about which clauses it needs. */
final class StatementBuilder extends HrnBaseVisitor<Stmt> {
    private static final String NOTE_EXAMPLE = "the name becomes a column, as in `note position = index(list, probe)`";

    private final ExpressionBuilder values;
    private final Span span;
    private final List<List<Stmt>> blocks;

    /** The blocks are the statement's own, already built, in the order written. */
    StatementBuilder(List<Lexeme> lexemes, Span span, List<List<Stmt>> blocks) {
        this.values = new ExpressionBuilder(lexemes);
        this.span = span;
        this.blocks = blocks;
    }

    @Override
    public Stmt visitAssignment(AssignmentContext tree) {
        return new Stmt.Assign(span, values.name(tree.NAME()), values.build(tree.expression()), help());
    }

    @Override
    public Stmt visitBare(BareContext tree) {
        return new Stmt.Bare(span, values.build(tree.expression()));
    }

    @Override
    public Stmt visitForLoop(ForLoopContext tree) {
        return new Stmt.For(span, values.name(tree.NAME()), values.build(tree.expression()), blocks.get(0));
    }

    @Override
    public Stmt visitWhileLoop(WhileLoopContext tree) {
        return new Stmt.While(span, values.build(tree.expression()), blocks.get(0));
    }

    @Override
    public Stmt visitBreakLoop(BreakLoopContext tree) {
        return new Stmt.Break(span);
    }

    @Override
    public Stmt visitChoice(ChoiceContext tree) {
        List<BranchContext> branches = tree.branch();
        List<Stmt> otherwise = tree.block() == null ? List.of() : blocks.get(branches.size());
        for (int i = branches.size() - 1; i >= 0; i--) {
            BranchContext branch = branches.get(i);
            otherwise = List.of(new Stmt.If(
                    values.span(branch).to(span), values.build(branch.expression()), blocks.get(i), otherwise));
        }
        return otherwise.get(0);
    }

    @Override
    public Stmt visitReturnValue(ReturnValueContext tree) {
        return new Stmt.Return(span, values.optional(tree.expression()));
    }

    @Override
    public Stmt visitUse(UseContext tree) {
        if (tree.NAME() != null) {
            return new Stmt.Use(span, values.name(tree.NAME()), false);
        } else if (values.visitText(tree.text()) instanceof Expr.TextLiteral file) {
            return new Stmt.Use(span, new Identifier(file.value(), file.span()), true);
        }
        throw new Mistake(
                values.span(tree.text()),
                "the file after `use` cannot depend on a value",
                "files are loaded before anything runs, so write the name out in full");
    }

    @Override
    public Stmt visitSeed(SeedContext tree) {
        return new Stmt.Seed(span, values.build(tree.expression()));
    }

    @Override
    public Stmt visitParameter(ParameterContext tree) {
        return new Stmt.Parameter(span, values.name(tree.NAME()), values.build(tree.expression()), help());
    }

    @Override
    public Stmt visitClaim(ClaimContext tree) {
        return new Stmt.Claim(span, values.build(tree.expression(0)), values.build(tree.expression(1)));
    }

    @Override
    public Stmt visitDefinition(DefinitionContext tree) {
        List<Stmt.Formal> formals = new ArrayList<>();
        if (tree.formals() != null) {
            for (FormalContext formal : tree.formals().formal()) {
                formals.add(new Stmt.Formal(values.name(formal.NAME()), values.optional(formal.expression())));
            }
        }
        Stmt.Sort sort = Stmt.Sort.valueOf(constant(tree.sort));
        return new Stmt.Definition(span, sort, values.name(tree.NAME()), List.copyOf(formals), blocks.get(0), help());
    }

    @Override
    public Stmt visitExperiment(ExperimentContext tree) {
        return new Stmt.Definition(
                span, Stmt.Sort.EXPERIMENT, values.name(tree.NAME()), List.of(), blocks.get(0), help());
    }

    @Override
    public Stmt visitSubjects(SubjectsContext tree) {
        return new Stmt.Subjects(span, values.build(tree.expression()));
    }

    @Override
    public Stmt visitVary(VaryContext tree) {
        return new Stmt.Vary(span, values.name(tree.NAME()), values.build(tree.expression()), tree.WITHIN() != null);
    }

    @Override
    public Stmt visitRecordRow(RecordRowContext tree) {
        return new Stmt.RecordRow(span, values.entries(tree.entries()));
    }

    @Override
    public Stmt visitTrain(TrainContext tree) {
        List<TrainClauseContext> clauses = tree.trainClause();
        TrainClauseContext on = only(clauses, ON);
        TrainClauseContext limit = only(clauses, FOR);
        TrainClauseContext until = only(clauses, UNTIL);
        TrainClauseContext with = only(clauses, WITH);
        if (on == null) {
            throw lacking(
                    spanOf(tree.TRAIN()),
                    "this `train` does not say what to train on",
                    "add `on` and the trials, as in `train net on lists for 100 epochs`");
        } else if (limit == null) {
            throw lacking(
                    spanOf(tree.TRAIN()),
                    "this `train` does not say how long to train",
                    "add a limit such as `for 100 epochs` or `for 5000 trials`"
                            + (until == null ? "" : ", in case the `until` never comes true"));
        }
        List<Stmt.Every> every = new ArrayList<>();
        for (TrainClauseContext clause : clauses) {
            if (clause.EVERY() != null) {
                every.add(new Stmt.Every(amount(clause.amount()), blocks.get(every.size())));
            }
        }
        return new Stmt.Train(
                span,
                tree.NAME() == null ? null : values.name(tree.NAME()),
                values.build(tree.expression()),
                values.build(on.expression()),
                amount(limit.amount()),
                until == null ? null : values.build(until.expression()),
                with == null ? List.of() : options(with.entries(), "rate = 0.05"),
                List.copyOf(every));
    }

    private static Mistake lacking(Span train, String reason, String hint) {
        return new Mistake(new Diagnostic(train, reason, hint), true);
    }

    private Stmt.Amount amount(AmountContext tree) {
        Stmt.Unit unit = values.lexeme(tree.unit).is(EPOCHS, EPOCH) ? Stmt.Unit.EPOCHS : Stmt.Unit.TRIALS;
        return new Stmt.Amount(values.build(tree.expression()), unit);
    }

    @Override
    public Stmt visitStep(StepContext tree) {
        StepClauseContext expect = only(tree.stepClause(), EXPECT);
        StepClauseContext note = only(tree.stepClause(), NOTE);
        return new Stmt.Step(
                span,
                Stmt.Verb.valueOf(constant(tree.verb)),
                values.build(tree.expression()),
                expect == null ? null : values.build(expect.expression()),
                note == null ? List.of() : values.labelled(note.entries(), "note", NOTE_EXAMPLE));
    }

    @Override
    public Stmt visitNote(NoteContext tree) {
        return new Stmt.Note(span, values.labelled(tree.entries(), "note", NOTE_EXAMPLE));
    }

    @Override
    public Stmt visitDeclaration(DeclarationContext tree) {
        Stmt.Role role = Stmt.Role.valueOf(constant(tree.role));
        Identifier name = values.name(tree.NAME());
        LayerClauseContext expect = only(tree.layerClause(), EXPECT);
        LayerClauseContext with = only(tree.layerClause(), WITH);
        if (role == Stmt.Role.INPUT && tree.ASSIGN() != null) {
            throw new Mistake(
                    spanOf(tree.ASSIGN()),
                    "an input has no equation, because each trial sets it",
                    "remove the `=` and what follows, or make `" + name.text() + "` a `layer`");
        } else if ((role == Stmt.Role.LAYER || role == Stmt.Role.OUTPUT) && tree.ASSIGN() == null) {
            throw new Mistake(
                    name.span(),
                    "the " + role.word() + " `" + name.text() + "` has no equation",
                    "say how it is computed after its size, as in `= logistic(weighted(item))`");
        } else if (role != Stmt.Role.OUTPUT && expect != null) {
            throw new Mistake(
                    spanOf(expect.EXPECT()),
                    "only an output can have a target",
                    "remove the `expect`, or make `" + name.text() + "` an `output`");
        }
        return new Stmt.Declare(
                span,
                role,
                name,
                values.build(tree.size().expression(0)),
                values.optional(tree.size().expression(1)),
                values.optional(tree.expression()),
                expect == null ? null : values.build(expect.expression()),
                with == null ? List.of() : options(with.entries(), "rate_factor = 0.5"));
    }

    @Override
    public Stmt visitNext(NextContext tree) {
        return new Stmt.Next(span, values.name(tree.NAME()), values.build(tree.expression()));
    }

    @Override
    public Stmt visitInit(InitContext tree) {
        return new Stmt.Init(span, values.build(tree.expression()));
    }

    @Override
    public Stmt visitTraining(TrainingContext tree) {
        return new Stmt.Training(span, options(tree.entries(), "through_time = true"));
    }

    private List<Entry> options(EntriesContext tree, String example) {
        List<Entry> options = values.entries(tree);
        for (Entry option : options) {
            if (option.name() == null) {
                throw new Mistake(
                        option.span(), "an option needs both a name and a value", "write it like `" + example + "`");
            }
        }
        return options;
    }

    /** The clause that starts with this keyword, of which there may not be two. */
    private <C extends ParserRuleContext> @Nullable C only(List<C> clauses, int keyword) {
        C found = null;
        for (C clause : clauses) {
            Lexeme word = values.lexeme(clause.getStart());
            if (word.is(keyword) && found != null) {
                String hint = switch (keyword) {
                    case WITH, NOTE -> "put everything after the first one, separated by commas";
                    case UNTIL -> "join the conditions with `or` or `and`";
                    case ON -> "to train on both sets, write `on join(a, b)`";
                    default -> "keep one of them";
                };
                throw new Mistake(word.span(), "this statement already has its `" + word.text() + "` clause", hint);
            }
            found = word.is(keyword) ? clause : found;
        }
        return found;
    }

    private String constant(Token keyword) {
        return values.lexeme(keyword).text().toUpperCase(Locale.ROOT);
    }

    private Span spanOf(TerminalNode token) {
        return values.lexeme(token.getSymbol()).span();
    }

    private String help() {
        Deque<String> lines = new ArrayDeque<>();
        Source source = span.source();
        for (int line = span.line() - 1; line >= 1; line--) {
            int start = source.lineStart(line);
            while (Scanner.isSpace(source.text().charAt(start))) {
                start++;
            }
            if (source.text().charAt(start) != '#') {
                break;
            }
            start += source.text().startsWith("# ", start) ? 2 : 1;
            lines.push(Scanner.trimmed(source, start, source.lineStart(line + 1) - 1)
                    .text());
        }
        return String.join("\n", lines);
    }
}
