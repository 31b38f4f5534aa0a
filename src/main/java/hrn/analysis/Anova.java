package hrn.analysis;

import hrn.base.Cancelled;
import hrn.base.Problem;
import hrn.base.Words;
import hrn.data.ListValue;
import hrn.data.Num;
import hrn.data.RecordValue;
import hrn.data.Table;
import hrn.data.TableBuilder;
import hrn.data.Text;
import hrn.data.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** Between-subject analysis of variance with every interaction, and Type III sums of squares. */
public final class Anova {
    private static final int MOST_CELLS = 1_000;
    private static final List<String> COLUMNS =
            List.of("term", "df", "df_error", "sum_squares", "mse", "F", "p", "partial_eta_squared");

    private final List<String> factors;
    private final List<Observations.Group> cells;
    private final List<ListValue> levels = new ArrayList<>();

    private Anova(Observations observations) {
        factors = observations.by();
        cells = observations.groups();
        for (String factor : factors) {
            levels.add(Groups.unique(ListValue.generate(
                    cells.size(), cell -> cells.get(cell).key().field(factor))));
        }
    }

    /** A row for each term: main effects first, then interactions of two factors, and so on. */
    public static Table of(Table table, String column, List<String> by, Consumer<String> warn) {
        if (by.isEmpty()) {
            throw new Problem("`anova` needs at least one factor in `by`");
        }
        Observations observations = Observations.of(table, column, by);
        observations.warning().ifPresent(warn);
        observations.requireKnownGroups();
        observations.requireBetweenSubjects(
                "`anova` is for between-subject factors: compare two levels with `t_test` and `paired = true`");
        var anova = new Anova(observations);
        anova.requireFullDesign();
        return anova.table(column);
    }

    private void requireFullDesign() {
        double combinations = 1;
        for (int i = 0; i < factors.size(); i++) {
            int count = levels.get(i).size();
            if (count < 2) {
                throw new Problem("a factor needs at least 2 values, but `" + factors.get(i) + "` has " + count);
            }
            combinations *= count;
        }
        if (combinations > MOST_CELLS) {
            throw new Problem("these factors make " + Words.grouped(combinations) + " combinations, and the limit is "
                    + Words.grouped(MOST_CELLS));
        }
        List<RecordValue> filled = cells.stream()
                .filter(cell -> cell.sample().size() > 0)
                .map(Observations.Group::key)
                .toList();
        for (int cell = 0; filled.size() < combinations && cell < combinations; cell++) {
            RecordValue key = combination(cell);
            if (filled.stream()
                    .noneMatch(other ->
                            factors.stream().allMatch(name -> Cells.match(key.field(name), other.field(name))))) {
                throw new Problem(
                        "`anova` needs every combination of its factors, but there are no values for " + key.show(),
                        "choose levels that are fully crossed with `where`");
            }
        }
    }

    private RecordValue combination(int index) {
        Value[] key = new Value[factors.size()];
        int rest = index;
        for (int i = key.length - 1; i >= 0; i--) {
            key[i] = levels.get(i).get(rest % levels.get(i).size());
            rest /= levels.get(i).size();
        }
        return new RecordValue(factors, key);
    }

    private Table table(String column) {
        int errorDf = cells.stream().mapToInt(cell -> cell.sample().size() - 1).sum();
        if (errorDf == 0) {
            throw new Problem("each group has just one subject, so there is no error to test against");
        }
        if (cells.stream().allMatch(cell -> cell.sample().isConstant())) {
            throw new Problem("`" + column + "` does not vary within any group, so F is undefined");
        }
        double errorSquares = 0;
        for (Observations.Group cell : cells) {
            errorSquares += cell.sample().squares();
        }
        double mse = errorSquares / errorDf;
        var table = new TableBuilder();
        for (List<Integer> term : terms()) {
            Cancelled.check();
            DMatrixRMaj contrasts = contrasts(term);
            int df = contrasts.numRows;
            double squares = squares(contrasts);
            var f = new Num(squares / df / mse);
            table.add(new RecordValue(
                    COLUMNS,
                    new Text(term.stream().map(factors::get).collect(Collectors.joining(":"))),
                    new Num(df),
                    new Num(errorDf),
                    new Num(squares),
                    new Num(mse),
                    f,
                    new Num(Distributions.pOfF(f.value(), df, errorDf)),
                    new Num(squares / (squares + errorSquares))));
        }
        return table.build();
    }

    /** Each set of factors, in R's order. */
    private List<List<Integer>> terms() {
        return IntStream.range(1, 1 << factors.size())
                .mapToObj(set -> IntStream.range(0, factors.size())
                        .filter(i -> ((set >> i) & 1) == 1)
                        .boxed()
                        .toList())
                .sorted(Comparator.comparingInt(List::size))
                .toList();
    }

    /** Compares levels of the term's factors and sums over the others. The last factor changes fastest, as in the cells. */
    private DMatrixRMaj contrasts(List<Integer> term) {
        DMatrixRMaj product = CommonOps_DDRM.identity(1);
        for (int factor = 0; factor < factors.size(); factor++) {
            int count = levels.get(factor).size();
            var part = new DMatrixRMaj(1, count);
            part.fill(1);
            if (term.contains(factor)) {
                part = CommonOps_DDRM.identity(count - 1, count);
                for (int row = 0; row < count - 1; row++) {
                    part.set(row, count - 1, -1);
                }
            }
            product = CommonOps_DDRM.kron(product, part, null);
        }
        return product;
    }

    /** (C m)' (C diag(1/n) C')^-1 (C m), for cell means m and cell sizes n. */
    private double squares(DMatrixRMaj contrasts) {
        // Contrasts ignore a shift, and taking one off keeps digits when the means are large.
        double shift = cells.get(0).sample().mean().orElseThrow();
        var means = new DMatrixRMaj(cells.stream()
                .mapToDouble(cell -> cell.sample().mean().orElseThrow() - shift)
                .toArray());
        DMatrixRMaj weighted = contrasts.copy();
        CommonOps_DDRM.divideCols(
                weighted,
                cells.stream().mapToDouble(cell -> cell.sample().size()).toArray());
        DMatrixRMaj effects = CommonOps_DDRM.mult(contrasts, means, null);
        var solved = new DMatrixRMaj(effects.numRows, 1);
        if (!CommonOps_DDRM.solve(CommonOps_DDRM.multTransB(weighted, contrasts, null), effects, solved)) {
            throw new IllegalStateException("the contrasts of a full design are independent");
        }
        return Math.max(0, CommonOps_DDRM.dot(effects, solved));
    }
}
