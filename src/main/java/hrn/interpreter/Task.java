package hrn.interpreter;

import hrn.data.ListValue;
import hrn.data.RecordValue;
import hrn.data.Value;
import hrn.syntax.Span;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A task with its arguments, from which any number of trials can be drawn. */
public record Task(Definition definition, RecordValue arguments, Span made) implements Value {
    public ListValue draw(int count, Context context) {
        var maker = new TrialMaker();
        try {
            return ListValue.generate(count, i -> definition.draw(arguments, context, maker));
        } catch (ScriptError error) {
            throw error.calledFrom(made);
        }
    }

    @Override
    public boolean holdsNetwork() {
        return arguments.holdsNetwork();
    }

    @Override
    public Value copyParts(UnaryOperator<Value> copier) {
        return new Task(definition, (RecordValue) copier.apply(arguments), made);
    }

    @Override
    public String kind() {
        return "a task";
    }

    @Override
    public String show() {
        return arguments.asMap().values().stream()
                .map(Value::quoted)
                .collect(Collectors.joining(", ", definition.name() + "(", ")"));
    }
}
