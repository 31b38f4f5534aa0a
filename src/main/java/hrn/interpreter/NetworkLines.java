package hrn.interpreter;

import hrn.base.Limits;
import hrn.data.Coding;
import hrn.data.Num;
import hrn.data.RecordValue;
import hrn.data.Value;
import hrn.graph.GraphBuilder;
import hrn.graph.Layer;
import hrn.graph.Op.Origin;
import hrn.graph.Shape;
import hrn.interpreter.Equations.Line;
import hrn.interpreter.Equations.Size;
import hrn.syntax.Expr;
import hrn.syntax.Stmt;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compiles the lines that only a network has. */
final class NetworkLines {

    private NetworkLines() {}

    static Action compile(Stmt statement, Expressions expressions) {
        if (statement instanceof Stmt.Declare declare) {
            return declare(declare, expressions);
        } else if (statement instanceof Stmt.Next next) {
            Code value = expressions.compile(next.value());
            return Action.plain(next.span(), scope -> later(scope, next.state().text(), true, next.value(), value));
        } else if (statement instanceof Stmt.Init init) {
            Code start = expressions.compile(init.value(), Options.INIT, "`init`");
            return Action.plain(init.span(), scope -> equations(scope).init = start.run(scope));
        }
        Code options = Options.compile(((Stmt.Training) statement).options(), Options.OF_TRAINING, expressions);
        return Action.plain(
                statement.span(),
                scope -> equations(scope).trainingDefaults =
                        equations(scope).trainingDefaults.with((RecordValue) options.run(scope)));
    }

    private static Equations equations(Scope scope) {
        return Objects.requireNonNull(scope.context.equations);
    }

    private static Action declare(Stmt.Declare declare, Expressions expressions) {
        String name = declare.name().text();
        Layer.Role role = Layer.Role.valueOf(declare.role().name());
        Code rows = expressions.compile(declare.size(), Options.SIZE, "the size of `" + name + "`");
        Code columns = declare.columns() == null
                ? null
                : expressions.compile(declare.columns(), Options.SIZE, "the size of `" + name + "`");
        Expr equation = Objects.requireNonNullElse(declare.value(), new Expr.NumberLiteral(declare.span(), 0));
        Code value = expressions.compile(equation);
        Expr target = declare.expect();
        Code expect = target == null ? null : expressions.compile(target);
        Code options = Options.compile(declare.options(), Options.OF_WEIGHTS, expressions);
        Slots.Place place = expressions.slots.place(name);
        return Action.plain(declare.span(), scope -> {
            Equations equations = equations(scope);
            GraphBuilder graph = equations.graph;
            Size size = size(rows.run(scope), columns == null ? null : columns.run(scope));
            int index = equations.nextLayer();
            boolean learns = role == Layer.Role.LAYER || role == Layer.Role.OUTPUT;
            int node = equations.solve(
                    new Line(index, size, learns ? (RecordValue) options.run(scope) : null),
                    name,
                    equation,
                    () -> value.run(scope));
            if (!learns) {
                int source = graph.source(role == Layer.Role.INPUT ? Origin.INPUT : Origin.STATE, index, size.shape());
                // The engine starts every state at zero.
                node = graph.uniformValue(node).equals(Optional.of(0f))
                        ? source
                        : graph.select(graph.source(Origin.FIRST_STEP, 0, Shape.NUMBER), node, source);
            }
            place.set(scope, equations.declare(name, role, size, node));
            if (target != null && expect != null) {
                later(scope, name, false, target, expect);
            }
        });
    }

    private static Size size(Value rows, @Nullable Value columns) {
        return columns == null
                ? new Size(Shape.vector(units(rows)), false, rows instanceof Coding coding ? coding : null)
                : new Size(new Shape(units(rows), units(columns)), true, null);
    }

    private static int units(Value size) {
        return size instanceof Coding coding ? coding.units() : Limits.elements(((Num) size).value(), "this layer");
    }

    /** Names keep the values they have on this line; those that have none yet, and later layers, take their final ones. */
    private static void later(Scope scope, String layer, boolean isNext, Expr equation, Code value) {
        var then = new Scope(scope.slots.clone(), scope.context);
        equations(scope).defer(() -> {
            for (int i = 0; i < then.slots.length; i++) {
                then.slots[i] = then.slots[i] == null ? scope.slots[i] : then.slots[i];
            }
            equations(scope).complete(layer, isNext, equation, () -> value.run(then));
        });
    }
}
