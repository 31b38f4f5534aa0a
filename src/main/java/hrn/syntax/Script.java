package hrn.syntax;

import java.util.List;

/** A parsed source: all its statements, and every mistake of syntax, in the order they stand. */
public record Script(Source source, List<Stmt> statements, List<Diagnostic> mistakes) {}
