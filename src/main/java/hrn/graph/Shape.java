package hrn.graph;

import hrn.base.Limits;

/** Rows and columns. A vector is one row, and a number is one row of one column. */
public record Shape(int rows, int columns) {
    public static final Shape NUMBER = new Shape(1, 1);

    public Shape {
        if (rows < 1 || columns < 1) {
            throw new IllegalArgumentException("a shape cannot be empty");
        }
        Limits.elements((double) rows * columns, "a layer or its weights");
    }

    public static Shape vector(int length) {
        return new Shape(1, length);
    }

    public int size() {
        return rows * columns;
    }

    public Shape transposed() {
        return new Shape(columns, rows);
    }
}
