package hrn.syntax;

import static hrn.syntax.generated.HrnParser.*;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a script into statements. One that does not parse becomes Stmt.Broken and draws one message. */
public final class ScriptParser {
    private final PhraseParser grammar = new PhraseParser();
    private final Outline outline;
    private final List<Diagnostic> mistakes = new ArrayList<>();

    /** How many of the mistakes are only that the text ends too soon. */
    private int awaitingText;

    private ScriptParser(Outline outline) {
        this.outline = outline;
    }

    /** Never fails, whatever the text. */
    public static Script parse(Source source) {
        return parse(Outline.of(source));
    }

    static Script parse(Outline outline) {
        return new ScriptParser(outline).script();
    }

    /** Whether the text is right as far as it goes but plainly goes on, so that a REPL should read another line. */
    public static boolean isUnfinished(String text) {
        var parser = new ScriptParser(Outline.ofDraft(new Source("draft", text)));
        int mistakes = parser.script().mistakes().size();
        return mistakes > 0 && mistakes == parser.awaitingText;
    }

    private Script script() {
        if (outline.refusal() != null) {
            return new Script(outline.source(), List.of(), List.of(outline.refusal()));
        }
        List<Stmt> statements = statements(outline.phrases(), 0);
        mistakes.sort(Comparator.comparingInt(mistake -> mistake.span().start()));
        return new Script(outline.source(), statements, List.copyOf(mistakes));
    }

    private List<Stmt> statements(List<Phrase> phrases, int depth) {
        List<Stmt> statements = new ArrayList<>();
        for (Phrase phrase : phrases) {
            try {
                statements.add(statement(phrase, blocks(phrase, depth)));
            } catch (Mistake mistake) {
                // Outside a block, a line that could be whole gets its message at once.
                report(
                        mistake.diagnostic(),
                        mistake.stopsShort() && isLast(phrase.last()) && (depth > 0 || phrase.plainlyGoesOn()));
                statements.add(new Stmt.Broken(phrase.span(), DefinedNames.of(phrase)));
            }
        }
        return List.copyOf(statements);
    }

    /** Blocks are read first, so that their mistakes are found even when their heading has one. */
    private List<List<Stmt>> blocks(Phrase phrase, int depth) {
        if (depth + phrase.blocks().size() > Nesting.DEEPEST_TREE) {
            throw Nesting.longChoice(phrase.first().span());
        }
        List<List<Stmt>> blocks = new ArrayList<>();
        for (Phrase.Block block : phrase.blocks()) {
            // Each `else if` is a level deeper in the tree.
            blocks.add(statements(block.phrases(), depth + blocks.size() + 1));
            BracketMistakes.unclosed(phrase, block).ifPresent(mistake -> report(mistake, isLast(block.close())));
        }
        return blocks;
    }

    private Stmt statement(Phrase phrase, List<List<Stmt>> blocks) {
        Diagnostic evident = evidentMistake(phrase);
        if (evident != null) {
            throw new Mistake(evident);
        }
        List<Lexeme> lexemes = Lexeme.spelledOut(phrase.lexemes());
        return grammar.parse(phrase, lexemes).accept(new StatementBuilder(lexemes, phrase.span(), blocks));
    }

    /** A mistake that the grammar would miss, or would blame on the wrong token. */
    private @Nullable Diagnostic evidentMistake(Phrase phrase) {
        if (phrase.keyword() == PERCENT) {
            // This is MATLAB's comment, so its quotes are prose.
            return null;
        }
        for (Lexeme lexeme : phrase.lexemes()) {
            if (lexeme.fault() != null) {
                return lexeme.fault();
            }
        }
        // A word with nothing around it is a request, in the REPL, to show what it names.
        boolean isAlone = outline.phrases().get(0).lexemes().size() == 1
                && outline.phrases().size() == 1;
        return ForeignStatements.arrow(phrase)
                .or(() -> isAlone ? Optional.empty() : ForeignStatements.loneWord(phrase))
                .orElse(null);
    }

    private boolean isLast(Lexeme lexeme) {
        List<Phrase> phrases = outline.phrases();
        return lexeme.end() == phrases.get(phrases.size() - 1).last().end();
    }

    private void report(Diagnostic mistake, boolean awaitsText) {
        mistakes.add(mistake);
        awaitingText += awaitsText ? 1 : 0;
    }
}
