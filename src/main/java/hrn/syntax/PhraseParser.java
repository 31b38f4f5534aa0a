package hrn.syntax;

import hrn.base.Limits;
import hrn.syntax.generated.HrnParser;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** Runs the grammar over one statement at a time, and stops at the first token that does not fit. */
final class PhraseParser extends HrnParser {
    private List<Lexeme> lexemes = List.of();
    private int depth;

    PhraseParser() {
        super(null);
        removeErrorListeners();
        getInterpreter().setPredictionMode(PredictionMode.SLL);
        setErrorHandler(new BailErrorStrategy() {
            @Override
            public void reportError(Parser parser, RecognitionException cause) {}
        });
    }

    /** Throws the Mistake that explains a misfit. No rule takes a bracket that was only implied. */
    StatementContext parse(Phrase phrase, List<Lexeme> spelledOut) {
        lexemes = spelledOut;
        depth = 0;
        List<Token> tokens = new ArrayList<>(lexemes.size() + 1);
        for (Lexeme lexeme : lexemes) {
            tokens.add(new CommonToken(lexeme.isImplied() && !lexeme.is(BLOCK_CLOSE) ? FOREIGN : lexeme.type()));
        }
        tokens.add(new CommonToken(EOF));
        setTokenStream(new CommonTokenStream(new ListTokenSource(tokens)));
        try {
            return script().statements().statement(0);
        } catch (ParseCancellationException e) {
            Token found =
                    e.getCause() instanceof RecognitionException cause ? cause.getOffendingToken() : getCurrentToken();
            int required = e.getCause() instanceof InputMismatchException mismatch
                    ? mismatch.getExpectedTokens().getMinElement()
                    : Misfit.ANYTHING;
            var misfit = new Misfit(phrase, lexemes, found.getTokenIndex(), required);
            throw new Mistake(misfit.explain(), misfit.ranOut());
        }
    }

    @Override
    public void enterRecursionRule(ParserRuleContext context, int state, int rule, int precedence) {
        // Parentheses are a level here but not in the tree, whose exact limit is kept where it is built.
        if (++depth > Nesting.DEEPEST_TREE + Limits.NESTING) {
            throw Nesting.longExpression(lexemes.get(0).span());
        }
        super.enterRecursionRule(context, state, rule, precedence);
    }

    @Override
    public void unrollRecursionContexts(ParserRuleContext parent) {
        depth--;
        super.unrollRecursionContexts(parent);
    }
}
