package hrn.interpreter;

import hrn.base.Cancelled;
import hrn.base.Limits;
import hrn.base.Problem;
import hrn.data.ListValue;
import hrn.data.Num;
import hrn.data.RecordValue;
import hrn.data.Text;
import hrn.data.Value;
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
            return new Infix(binary.operator(), compile(binary.left()), compile(binary.right()), binary.span());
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
        return scope -> Operations.condition(Code.operand(code, scope), span);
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
