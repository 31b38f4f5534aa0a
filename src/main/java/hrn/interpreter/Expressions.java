package hrn.interpreter;

import hrn.base.Cancelled;
import hrn.base.Limits;
import hrn.base.Problem;
import hrn.data.Bool;
import hrn.data.ListValue;
import hrn.data.Num;
import hrn.data.RecordValue;
import hrn.data.Text;
import hrn.data.Value;
import hrn.graph.Binary;
import hrn.syntax.Entry;
import hrn.syntax.Expr;
import hrn.syntax.Operator;
import hrn.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Compiles expressions to closures, so that running looks up no names and walks no tree. */
final class Expressions {
    final Slots slots;

    Expressions(Slots slots) {
        this.slots = slots;
    }

    Code compile(Expr expr) {
        Optional<Value> literal = Literals.valueOf(expr);
        if (literal.isPresent()) {
            Value value = literal.get();
            return new Code.Constant(value);
        } else if (expr instanceof Expr.Name name) {
            return name(name);
        } else if (expr instanceof Expr.Binary binary) {
            return binary(binary);
        } else if (expr instanceof Expr.Apply call) {
            return new CallSite(call, this);
        } else if (expr instanceof Expr.Conditional choice) {
            return conditional(choice);
        } else if (expr instanceof Expr.Comprehension list) {
            return comprehension(list).at(list.span());
        } else if (expr instanceof Expr.RecordLiteral record) {
            return record(record.fields());
        }
        Code[] parts = compile(expr.children());
        if (expr instanceof Expr.ListLiteral) {
            return scope -> ListValue.of(runAll(parts, scope));
        }
        Code code;
        if (expr instanceof Expr.Interpolation) {
            code = scope -> interpolate(runAll(parts, scope));
        } else if (expr instanceof Expr.Negate) {
            code = scope -> Operations.apply(Operator.SUBTRACT, new Num(0), Code.operand(parts[0], scope));
        } else if (expr instanceof Expr.Not) {
            code = scope -> Operations.not(Code.operand(parts[0], scope));
        } else if (expr instanceof Expr.Member member) {
            String name = member.name().text();
            code = scope -> Indexing.member(Code.operand(parts[0], scope), name);
        } else {
            code = scope -> Indexing.index(Code.operand(parts[0], scope), Code.operand(parts[1], scope));
        }
        return code.at(expr.span());
    }

    Code[] compile(List<Expr> exprs) {
        return exprs.stream().map(this::compile).toArray(Code[]::new);
    }

    /** Code whose value must be of a kind. The subject is what a message calls it. */
    Code compile(Expr expr, Kind kind, String subject) {
        Code code = compile(expr);
        Code checked = scope -> kind.require(code.run(scope), subject);
        return checked.at(expr.span());
    }

    Predicate<Scope> condition(Expr expr) {
        Code code = compile(expr);
        Span span = expr.span();
        return scope -> Operations.condition(code.run(scope), span);
    }

    static Value[] runAll(Code[] codes, Scope scope) {
        Value[] values = new Value[codes.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = Code.operand(codes[i], scope);
        }
        return values;
    }

    /** Gives a RecordValue. */
    Code record(List<Entry> entries) {
        List<String> names = entries.stream()
                .map(entry -> entry.label().orElseThrow().text())
                .toList();
        Code[] values = compile(entries.stream().map(Entry::value).toList());
        return scope -> values.length == 0 ? RecordValue.EMPTY : new RecordValue(names, runAll(values, scope));
    }

    private static Value interpolate(Value[] parts) {
        var text = new StringBuilder();
        for (Value part : parts) {
            Limits.elements(text.append(part.show()).length(), "this text");
        }
        return new Text(text.toString());
    }

    private Code name(Expr.Name name) {
        Global global = slots.globals.get(name.text());
        boolean isStudying = name.text().equals("studying");
        Code outer = scope -> {
            try {
                Equations equations = scope.context.equations;
                if (equations != null && isStudying) {
                    return equations.studying();
                }
                Value value = global.read();
                Copier copier = scope.context.copier;
                return copier != null && value.holdsNetwork() ? copier.copyOfGlobal(value) : value;
            } catch (Problem problem) {
                throw new ScriptError(name.span(), problem);
            }
        };
        int slot = slots.local(name.text());
        return slot < 0 ? outer : new Code.Local(slot, outer);
    }

    private Code binary(Expr.Binary binary) {
        Code left = compile(binary.left());
        Code right = compile(binary.right());
        Operator operator = binary.operator();
        Binary arithmetic = Operations.arithmeticOf(operator);
        boolean compares = Operations.isComparison(operator);
        Value decisive = operator == Operator.AND ? Bool.FALSE : operator == Operator.OR ? Bool.TRUE : null;
        return scope -> {
            Value a = Code.operand(left, scope);
            if (a == decisive) {
                return a;
            }
            Value b = Code.operand(right, scope);
            try {
                if (a instanceof Num x && b instanceof Num y) {
                    if (arithmetic != null) {
                        return new Num(Operations.calculate(arithmetic, x.value(), y.value()));
                    } else if (compares) {
                        return Bool.of(Operations.holds(operator, x.value(), y.value()));
                    }
                }
                return Operations.apply(operator, a, b);
            } catch (Problem problem) {
                throw new ScriptError(binary.span(), problem);
            }
        };
    }

    private Code conditional(Expr.Conditional choice) {
        Code condition = compile(choice.condition());
        Code then = compile(choice.then());
        Code otherwise = compile(choice.otherwise());
        Span span = choice.condition().span();
        Code code = scope -> {
            Value test = condition.run(scope);
            if (test instanceof Signal) {
                return Signals.select(test, then.run(scope), otherwise.run(scope));
            }
            return (Operations.condition(test, span) ? then : otherwise).run(scope);
        };
        return code.at(choice.span());
    }

    private Code comprehension(Expr.Comprehension list) {
        Code source = compile(list.source());
        return slots.withVariable(list.variable().text(), slot -> {
            Code element = compile(list.element());
            Predicate<Scope> wanted = list.condition() == null ? scope -> true : condition(list.condition());
            return scope -> {
                List<Value> elements = new ArrayList<>();
                for (Value value :
                        Indexing.elements(source.run(scope), list.source().span())) {
                    Cancelled.check();
                    scope.slots[slot] = value;
                    if (wanted.test(scope)) {
                        elements.add(element.run(scope));
                    }
                }
                return ListValue.of(elements);
            };
        });
    }
}
