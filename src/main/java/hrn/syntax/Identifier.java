package hrn.syntax;

/** A name where it is declared or used as a label. */
public record Identifier(String text, Span span) {}
