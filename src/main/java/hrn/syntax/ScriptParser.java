package hrn.syntax;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Reads a script into statements. One that does not parse becomes Stmt.Broken and draws one message. */
public final class ScriptParser {
    private final PhraseParser grammar = new PhraseParser();
    private final List<Diagnostic> mistakes = new ArrayList<>();

    private ScriptParser() {}

    /** Never fails, whatever the text. */
    public static Script parse(Source source) {
        Outline outline = Outline.of(source);
        if (outline.refusal() != null) {
            return new Script(source, List.of(), List.of(outline.refusal()));
        }
        var parser = new ScriptParser();
        List<Stmt> statements = parser.statements(outline.phrases(), 0);
        parser.mistakes.sort(Comparator.comparingInt(mistake -> mistake.span().start()));
        return new Script(source, statements, List.copyOf(parser.mistakes));
    }

    private List<Stmt> statements(List<Phrase> phrases, int depth) {
        List<Stmt> statements = new ArrayList<>();
        for (Phrase phrase : phrases) {
            statements.add(statement(phrase, depth));
        }
        return List.copyOf(statements);
    }

    private Stmt statement(Phrase phrase, int depth) {
        List<List<Stmt>> blocks = new ArrayList<>();
        try {
            if (depth + phrase.blocks().size() > Nesting.DEEPEST_TREE) {
                throw Nesting.longChoice(phrase.first().span());
            }
            for (Phrase.Block block : phrase.blocks()) {
                blocks.add(statements(block.phrases(), depth + blocks.size() + 1));
                if (block.close().isImplied() && !block.open().isImplied()) {
                    mistakes.add(new Diagnostic(block.open().span(), "this block is never closed", "add a `}`"));
                }
            }
            for (Lexeme lexeme : phrase.lexemes()) {
                if (lexeme.fault() != null) {
                    throw new Mistake(lexeme.fault());
                }
            }
            List<Lexeme> lexemes = Lexeme.spelledOut(phrase.lexemes());
            PhraseParser.Result result = grammar.parse(lexemes);
            if (result instanceof PhraseParser.Parsed parsed) {
                return parsed.tree().accept(new StatementBuilder(lexemes, phrase.span(), blocks));
            }
            int index = Math.min(((PhraseParser.Stuck) result).index(), lexemes.size() - 1);
            throw new Mistake(lexemes.get(index).span(), "this does not fit here", "");
        } catch (Mistake mistake) {
            mistakes.add(mistake.diagnostic());
            return new Stmt.Broken(phrase.span(), List.of());
        }
    }
}
