package hrn.interpreter.check;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What to write in place of names from R, MATLAB and Python. */
final class ForeignNames {
    private static final Map<String, String> ADVICE = new HashMap<>();

    private static final Map<String, String> OPTIONS = Map.of(
            "learning_rate",
            "rate",
            "lr",
            "rate",
            "eta",
            "rate",
            "alpha",
            "rate",
            "decay",
            "weight_decay",
            "l2",
            "weight_decay",
            "shuffle",
            "order",
            "batch",
            "update",
            "batch_size",
            "update",
            "bptt",
            "through_time");

    private static final Set<String> PACKAGES = Set.of("np", "numpy", "pd", "plt", "math", "torch");

    static {
        PACKAGES.forEach(name -> advise("functions need no package in front, as in sqrt(2)", name));
        advise("it is not built in: write pi = 3.141592653589793", "pi");
        advise("numbers are always finite here, so use a large one or `none`", "Inf", "inf");
        advise("use `plot`", "ggplot", "qplot");
        advise("`epoch` and `trial` have values in a `train` that has an `every` block", "epoch", "trial");
        advise("`subject` has a value only in an experiment; pass it to a definition as an argument", "subject");
        advise("write `true`", "TRUE", "True", "T");
        advise("write `false`", "FALSE", "False", "F");
        advise("write `none`", "NULL", "NA", "None", "null", "nil", "NaN", "nan");
        advise(
                "a list is written [1, 2, 3], and join(a, b) strings lists together",
                "c",
                "list",
                "array",
                "vector",
                "append",
                "concat");
        advise("count(xs) gives the length of a list or the rows of a table", "length", "len", "nrow", "numel");
        advise("a range is written 1..10", "seq", "range", "seq_len", "seq_along", "linspace");
        advise(
                "put values into text with braces, as in \"n = {n}\"",
                "paste",
                "paste0",
                "sprintf",
                "str",
                "format",
                "num2str",
                "strcat");
        advise("use `print`", "cat", "disp", "printf", "fprintf", "println", "message");
        advise("repeat(0, 5) gives five zeros", "rep", "zeros", "ones", "repmat");
        advise(
                "write `use networks`, or use \"file.hrn\" for a file of your own",
                "library",
                "require",
                "source",
                "import");
        advise("pick(uniform(0, 1)) draws one number, and sample(uniform(0, 1), 10) ten", "runif", "rand", "random");
        advise("pick(normal(0, 1)) draws one number, and sample(normal(0, 1), 10) ten", "rnorm", "randn");
        advise("write if c then a else b", "ifelse");
        advise("write [f(x) for x in xs]", "sapply", "lapply", "map", "apply", "arrayfun");
        advise("write t[t.dprime > 1], or where(t, model = \"HRN\")", "subset", "filter");
        advise("use `table`", "data_frame", "tibble", "DataFrame");
        advise("use `logistic`", "sigmoid");
        advise("use `transpose`", "t");
        advise("use `ceiling`", "ceil");
        advise("use `sd`", "std");
        advise("use `summary`", "aggregate", "summarise", "summarize", "tapply");
        advise("use `evaluate`", "predict");
        advise("write `seed 7` on a line of its own", "set_seed", "rng");
        advise("`studying` has a value only in a network's equations", "studying");
    }

    private ForeignNames() {}

    private static void advise(String advice, String... names) {
        for (String name : names) {
            ADVICE.put(name, advice);
        }
    }

    /** Short and everyday names get advice only when they are called, as they are more often a forgotten variable. */
    static Optional<String> advice(String name, boolean isCalled) {
        boolean isValue = Character.isUpperCase(name.charAt(0))
                || PACKAGES.contains(name)
                || Set.of("null", "nil", "nan", "inf", "pi", "studying", "epoch", "trial", "subject")
                        .contains(name);
        return Optional.ofNullable(isCalled || isValue ? ADVICE.get(name) : null);
    }

    /** Whether R gives this function names that are not variables, so that they would all seem to be mistakes. */
    static boolean takesBareWords(String name) {
        return Set.of(
                        "library",
                        "require",
                        "subset",
                        "filter",
                        "ggplot",
                        "qplot",
                        "aggregate",
                        "summarise",
                        "summarize")
                .contains(name);
    }

    /** Points from another library's name for an option to ours. */
    static Optional<String> option(String name, Set<String> options) {
        if ((name.equals("epochs") || name.equals("trials")) && options.contains("rate")) {
            return Optional.of("say how long to train with `for 100 " + name + "`");
        }
        return Optional.ofNullable(OPTIONS.get(name))
                .filter(options::contains)
                .map(ours -> "here it is called `" + ours + "`");
    }
}
