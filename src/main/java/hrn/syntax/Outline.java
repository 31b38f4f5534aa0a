package hrn.syntax;

import static hrn.syntax.generated.HrnParser.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A source divided into statements, with its comments set aside.
 *
 * @param refusal why it was not divided, in which case there are no phrases
 */
record Outline(
        Source source,
        List<Lexeme> scanned,
        List<Phrase> phrases,
        @Nullable Diagnostic refusal) {
    static Outline of(Source source) {
        return of(source, true);
    }

    /** For text that is still being typed, where a bracket is open until it is closed. */
    static Outline ofDraft(Source source) {
        return of(source, false);
    }

    private static Outline of(Source source, boolean trustsMargins) {
        List<Lexeme> scanned = Scanner.scan(source);
        List<Lexeme> code = new ArrayList<>(scanned.size());
        for (Lexeme lexeme : scanned) {
            if (!lexeme.is(COMMENT)) {
                code.add(lexeme);
            }
        }
        List<Lexeme> balanced = Brackets.balance(code, trustsMargins);
        Optional<Lexeme> tooDeep = Nesting.firstTooDeep(balanced, 0);
        return tooDeep.isPresent()
                ? new Outline(
                        source,
                        scanned,
                        List.of(),
                        Nesting.tooDeep(tooDeep.get().span()))
                : new Outline(source, scanned, Layout.of(balanced, source), null);
    }
}
