package hrn.interpreter;

import hrn.base.Cancelled;
import hrn.base.Limits;
import hrn.base.Numbers;
import hrn.base.Problem;
import hrn.base.Words;
import hrn.data.Bool;
import hrn.data.ListValue;
import hrn.data.None;
import hrn.data.Num;
import hrn.data.Value;
import hrn.graph.Shape;

/** Lists of numbers as vectors, and lists of rows as matrices. */
public final class Matrices {
    private Matrices() {}

    public static boolean isMatrix(Value value) {
        return value instanceof ListValue list && list.size() > 0 && list.get(0) instanceof ListValue;
    }

    /** A number counts as a vector of one, and `true` as 1. Do not change the array. */
    public static double[] vector(Value value, String subject) {
        ListValue list = value instanceof ListValue given ? given : ListValue.of(value);
        if (list.isNumeric()) {
            return list.numbers();
        }
        double[] numbers = new double[list.size()];
        for (int i = 0; i < numbers.length; i++) {
            Value element = list.get(i);
            if (!(element instanceof Num || element instanceof Bool)) {
                throw new Problem(
                        subject + " must be a list of numbers, but " + (list == value ? "it holds " : "it is ")
                                + element.describe(),
                        element == None.NONE
                                ? "leave `none` out first, as in xs[xs != none]"
                                : Hints.forUnexpected(element));
            }
            numbers[i] = element instanceof Num number ? number.value() : element == Bool.TRUE ? 1 : 0;
        }
        return numbers;
    }

    /** A vector counts as a matrix of one row. */
    public static double[][] rows(Value value, String subject) {
        if (!isMatrix(value)) {
            return new double[][] {vector(value, subject)};
        }
        ListValue list = (ListValue) value;
        double[][] rows = new double[list.size()][];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = vector(list.get(i), "each row of " + subject);
            if (rows[i].length != rows[0].length) {
                throw new Problem("the rows of " + subject + " differ in length: row 1 has "
                        + Words.count(rows[0].length, "number") + " and row " + (i + 1) + " has " + rows[i].length);
            }
        }
        return rows;
    }

    public static double[][] transpose(double[][] rows) {
        double[][] columns = new double[rows[0].length][rows.length];
        for (int i = 0; i < rows.length; i++) {
            for (int j = 0; j < columns.length; j++) {
                columns[j][i] = rows[i][j];
            }
        }
        return columns;
    }

    /** A vector is a row on the left and a column on the right. */
    public static Value product(Value a, Value b) {
        double[][] left = rows(a, "the left side of `@`");
        double[][] right = isMatrix(b) ? rows(b, "the right side of `@`") : transpose(rows(b, "the right side of `@`"));
        if (left[0].length != right.length) {
            throw mismatch(left[0].length, isMatrix(a), right.length, isMatrix(b));
        }
        int columns = right.length == 0 ? 1 : right[0].length;
        Limits.elements((double) left.length * columns, "this product");
        double[][] product = new double[left.length][columns];
        for (int i = 0; i < left.length; i++) {
            Cancelled.check();
            for (int k = 0; k < right.length; k++) {
                for (int j = 0; j < columns; j++) {
                    product[i][j] += left[i][k] * right[k][j];
                }
            }
        }
        if (isMatrix(a)) {
            return isMatrix(b) ? ListValue.ofRows(product) : ListValue.ofNumbers(transpose(product)[0]);
        }
        return isMatrix(b) ? ListValue.ofNumbers(product[0]) : new Num(product[0][0]);
    }

    static Problem mismatch(int left, boolean leftIsMatrix, int right, boolean rightIsMatrix) {
        return new Problem("the sizes around `@` do not fit: the left side has "
                + Words.count(left, leftIsMatrix ? "column" : "element") + ", but the right side has "
                + Words.count(right, rightIsMatrix ? "row" : "element"));
    }

    /** Row by row, as a network holds them. */
    public static float[] floats(double[][] rows) {
        float[] floats = new float[rows.length * rows[0].length];
        int next = 0;
        for (double[] row : rows) {
            for (double number : row) {
                floats[next++] = toFloat(number);
            }
        }
        return floats;
    }

    public static float toFloat(double number) {
        if (!Float.isFinite((float) number)) {
            throw new Problem((Double.isFinite(number) ? Numbers.show(number) : "this")
                    + " is too large for a network, whose numbers stay below 3e38");
        }
        return (float) number;
    }

    /** A stretch of a network's numbers, as a vector or a list of rows. */
    public static ListValue list(float[] values, int from, Shape shape, boolean isMatrix) {
        if (isMatrix) {
            return ListValue.generate(
                    shape.rows(),
                    row -> list(values, from + row * shape.columns(), Shape.vector(shape.columns()), false));
        }
        return ListValue.ofNumbers(doubles(values, from, shape.size()));
    }

    static double[] doubles(float[] values, int from, int count) {
        double[] numbers = new double[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = values[from + i];
        }
        return numbers;
    }
}
