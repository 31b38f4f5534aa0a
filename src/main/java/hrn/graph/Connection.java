package hrn.graph;

import java.util.OptionalInt;

/** Learned weights into a layer, with a row for each sending unit. A bias has no sender and one row. */
public record Connection(OptionalInt from, int to, Shape shape, float rateFactor) {}
