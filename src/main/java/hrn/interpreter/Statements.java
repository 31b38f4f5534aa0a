package hrn.interpreter;

import hrn.base.Cancelled;
import hrn.base.Problem;
import hrn.data.None;
import hrn.data.Num;
import hrn.data.Value;
import hrn.interpreter.Action.Flow;
import hrn.report.Event;
import hrn.syntax.Expr;
import hrn.syntax.Operator;
import hrn.syntax.Span;
import hrn.syntax.Stmt;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Compiles the statements that can stand inside a block. The checker has seen to it that each is in its place. */
final class Statements {
    private static final int LONGEST_DETAIL = 80;

    final Expressions expressions;

    Statements(Expressions expressions) {
        this.expressions = expressions;
    }

    Action block(List<Stmt> statements) {
        Action[] actions = statements.stream().map(this::compile).toArray(Action[]::new);
        return actions.length == 1
                ? actions[0]
                : scope -> {
                    for (Action action : actions) {
                        Flow flow = action.run(scope);
                        if (flow != Flow.ONWARD) {
                            return flow;
                        }
                    }
                    return Flow.ONWARD;
                };
    }

    Action compile(Stmt statement) {
        if (statement instanceof Stmt.Assign assign) {
            return assign(assign);
        } else if (statement instanceof Stmt.Bare bare) {
            Code call = expressions.compile(bare.value());
            return Action.plain(bare.span(), call::run);
        } else if (statement instanceof Stmt.For loop) {
            return forLoop(loop);
        } else if (statement instanceof Stmt.While loop) {
            return whileLoop(loop);
        } else if (statement instanceof Stmt.Break) {
            return scope -> Flow.BREAK;
        } else if (statement instanceof Stmt.If choice) {
            Predicate<Scope> condition = expressions.condition(choice.condition());
            Action then = block(choice.then());
            Action otherwise = block(choice.otherwise());
            return scope -> (condition.test(scope) ? then : otherwise).run(scope);
        } else if (statement instanceof Stmt.Return exit) {
            Code value = exit.value() == null ? scope -> None.NONE : expressions.compile(exit.value());
            return scope -> {
                scope.returned = Code.operand(value, scope);
                return Flow.RETURN;
            };
        } else if (statement instanceof Stmt.Claim claim) {
            return claim(claim);
        } else if (statement instanceof Stmt.Train train) {
            return new TrainStatement(train, this);
        } else if (statement instanceof Stmt.RecordRow record) {
            return Recorder.compile(record, expressions);
        } else if (statement instanceof Stmt.Step step) {
            return TrialMaker.compile(step, expressions);
        } else if (statement instanceof Stmt.Note note) {
            return TrialMaker.compile(note, expressions);
        }
        return NetworkLines.compile(statement, expressions);
    }

    private Action assign(Stmt.Assign assign) {
        Code code = expressions.compile(assign.value());
        Slots.Place place = expressions.slots.place(assign.name().text());
        boolean renames = assign.value() instanceof Expr.Name;
        return scope -> {
            Value value = Code.operand(code, scope);
            if (renames && value instanceof NetworkValue) {
                throw new ScriptError(
                        assign.span(),
                        new Problem(
                                "this would give one network two names, so that changing either changed both",
                                "write " + assign.name().text() + " = copy("
                                        + assign.value().span().text() + ")"));
            }
            place.set(scope, value);
            return Flow.ONWARD;
        };
    }

    private Action forLoop(Stmt.For loop) {
        Slots.Place variable = expressions.slots.place(loop.variable().text());
        Action body = block(loop.body());
        Function<Scope, Iterator<? extends Value>> source = iterator(loop.source());
        return scope -> {
            Flow flow = Flow.ONWARD;
            for (Iterator<? extends Value> values = source.apply(scope); flow == Flow.ONWARD && values.hasNext(); ) {
                Cancelled.check();
                variable.set(scope, values.next());
                flow = body.run(scope);
            }
            return flow == Flow.RETURN ? flow : Flow.ONWARD;
        };
    }

    /** A range is counted through, never made into a list. */
    private Function<Scope, Iterator<? extends Value>> iterator(Expr source) {
        if (source instanceof Expr.Binary range && range.operator() == Operator.RANGE) {
            Code from = expressions.compile(range.left());
            Code to = expressions.compile(range.right());
            return scope -> {
                try {
                    return new Counter(Operations.rangeEnd(from.run(scope)), Operations.rangeEnd(to.run(scope)));
                } catch (Problem problem) {
                    throw new ScriptError(source.span(), problem);
                }
            };
        }
        Code list = expressions.compile(source);
        return scope -> Indexing.elements(list.run(scope), source.span()).iterator();
    }

    private Action whileLoop(Stmt.While loop) {
        Predicate<Scope> condition = expressions.condition(loop.condition());
        Action body = block(loop.body());
        return scope -> {
            Flow flow = Flow.ONWARD;
            while (flow == Flow.ONWARD && condition.test(scope)) {
                Cancelled.check();
                flow = body.run(scope);
            }
            return flow == Flow.RETURN ? flow : Flow.ONWARD;
        };
    }

    /** A claim that is a comparison also says what the two sides came to. */
    private Action claim(Stmt.Claim claim) {
        Code text = expressions.compile(claim.text());
        Span span = claim.condition().span();
        if (claim.condition() instanceof Expr.Binary test && Operations.isComparison(test.operator())) {
            Code left = expressions.compile(test.left());
            Code right = expressions.compile(test.right());
            return Action.plain(span, scope -> {
                Value a = left.run(scope);
                Value b = right.run(scope);
                boolean holds = Operations.condition(Operations.apply(test.operator(), a, b), span);
                String detail = a.quoted() + " " + test.operator().symbol() + " " + b.quoted();
                scope.context.effects.emit(
                        new Event.Claim(text.run(scope).show(), holds, detail.length() > LONGEST_DETAIL ? "" : detail));
            });
        }
        Predicate<Scope> condition = expressions.condition(claim.condition());
        return Action.plain(
                span,
                scope -> scope.context.effects.emit(
                        new Event.Claim(text.run(scope).show(), condition.test(scope), "")));
    }

    private static final class Counter implements Iterator<Value> {
        private final long last;
        private long next;

        Counter(long first, long last) {
            this.next = first;
            this.last = last;
        }

        @Override
        public boolean hasNext() {
            return next <= last;
        }

        @Override
        public Value next() {
            return new Num((double) next++);
        }
    }
}
