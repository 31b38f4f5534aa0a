package hrn.builtins;

import hrn.analysis.Activity;
import hrn.analysis.Clustering;
import hrn.analysis.Discriminants;
import hrn.analysis.Linkage;
import hrn.analysis.PrincipalComponents;
import hrn.analysis.Tree;
import hrn.base.Problem;
import hrn.data.Num;
import hrn.data.Text;
import hrn.interpreter.Builtin;
import hrn.interpreter.Call;
import hrn.interpreter.Kind;
import java.util.List;
import java.util.Locale;

/** Analyses of a column of activity, such as `evaluate` adds for a layer. */
final class ActivityBuiltins {
    private static final String PATTERNS = """
            t = table(input = ["a", "a", "b", "b", "c", "c"],
              hidden = [[0.9, 0.1], [0.7, 0.2], [0.1, 0.8], [0.3, 0.9], [-0.6, 0.1], [-0.8, -0.2]])""";
    private static final Kind LINKAGE = Kind.oneOf("average", "single", "complete", "ward");

    static final List<Builtin> ALL = List.of(
            onActivity("orthogonality")
                    .help(
                            "Gives one minus the mean absolute cosine between the groups' mean patterns. It is 1 when all are at right angles, 0 when all are in line, and `none` if one is zero.")
                    .example(PATTERNS, "print(orthogonality(t, \"hidden\", by = \"input\"))")
                    .optional("by", Kind.COLUMN, new Text("input"), "the column whose values make the groups")
                    .body(call -> Num.orNone(activity(call).orthogonality(call.text("by")))),
            onActivity("pca")
                    .help(
                            "Finds the principal components of a column of activity. The result has `scores` (a table with `pc1`, `pc2`, ...), `axes`, `variance` (each axis's share), `center`, `loadings` and `sd`.")
                    .example(PATTERNS, "components = pca(t, \"hidden\")", "print(components.variance)")
                    .body(call -> PrincipalComponents.of(activity(call))),
            onActivity("discriminants")
                    .help(
                            "Finds the canonical discriminants: the axes that best separate groups of patterns. The result has `scores` (a table with `ld1`, `ld2`, ...), `axes`, `variance`, `center`, `loadings`, `correlations`, `accuracy` and `predicted`.")
                    .example(PATTERNS, "print(discriminants(t, \"hidden\", by = \"input\"))")
                    .required("by", Kind.COLUMN, "the column whose values make the groups")
                    .body(call -> Discriminants.of(activity(call), call.text("by"), Warnings.of(call))),
            onActivity("cluster")
                    .help(
                            "Builds a tree in which similar patterns are neighbours. With `label` each row is a leaf; with `by` each group's mean pattern is. The result has `labels`, `order`, `heights` and `merges`.")
                    .example(
                            PATTERNS,
                            "print(cluster(t, \"hidden\", label = \"input\"))",
                            "print(cluster(t, \"hidden\", by = \"input\"))")
                    .optional("label", Kind.COLUMN, "the column that names each row's leaf")
                    .optional("by", Kind.COLUMN, "the column whose groups are each averaged into one leaf")
                    .optional(
                            "linkage",
                            LINKAGE,
                            new Text("average"),
                            "how the distance between two clusters is measured")
                    .body(ActivityBuiltins::cluster),
            Builtin.named("cut_tree")
                    .help("Cuts a cluster tree into groups, and gives a table of each leaf's `label` and `group`.")
                    .example(PATTERNS, "print(cut_tree(cluster(t, \"hidden\", label = \"input\"), 3))")
                    .required("tree", Kind.of("a tree from `cluster`", Tree.class), "the tree to cut")
                    .required("groups", Kind.POSITIVE_COUNT, "how many groups to make")
                    .body(call -> ((Tree) call.value("tree")).cut(call.whole("groups"))));

    private ActivityBuiltins() {}

    private static Builtin.Builder onActivity(String name) {
        return Builtin.named(name)
                .required("table", Kind.TABLE, "results with a column of activity, as from `evaluate` with `layers`")
                .required("column", Kind.COLUMN, "the column of activity");
    }

    private static Activity activity(Call call) {
        var activity = new Activity(call.table("table"), call.text("column"));
        activity.warning().ifPresent(Warnings.of(call));
        return activity;
    }

    private static Tree cluster(Call call) {
        if (call.has("label") && call.has("by")) {
            throw new Problem(
                    "`cluster` takes `label` or `by`, not both",
                    "`label` keeps a leaf for each row, and `by` averages the rows of each group");
        }
        Linkage linkage = Linkage.valueOf(call.text("linkage").toUpperCase(Locale.ROOT));
        return call.has("by")
                ? Clustering.ofMeans(activity(call), call.text("by"), linkage)
                : Clustering.ofRows(activity(call), call.optionalText("label"), linkage);
    }
}
