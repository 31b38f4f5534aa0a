package hrn.lsp;

import hrn.syntax.Highlights;
import hrn.syntax.Highlights.Category;
import hrn.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;

/** Highlighting as the parser reads a script, which spares an editor such as Neovim a grammar of its own. */
final class Colours {
    static final SemanticTokensLegend LEGEND =
            new SemanticTokensLegend(List.of("comment", "keyword", "number", "string"), List.of());

    /** In the legend's order. */
    private static final List<Category> COLOURED =
            List.of(Category.COMMENT, Category.KEYWORD, Category.NUMBER, Category.TEXT);

    private Colours() {}

    /** The protocol gives each token five numbers, and counts its place from the token before. */
    static SemanticTokens of(Document document) {
        List<Integer> numbers = new ArrayList<>();
        var last = new Position(0, 0);
        for (Highlights.Stretch stretch : Highlights.of(document.source().text())) {
            int type = COLOURED.indexOf(stretch.category());
            if (type >= 0) {
                Position start = document.range(new Span(document.source(), stretch.start(), stretch.end()))
                        .getStart();
                int lines = start.getLine() - last.getLine();
                int columns = start.getCharacter() - (lines == 0 ? last.getCharacter() : 0);
                numbers.addAll(List.of(lines, columns, stretch.end() - stretch.start(), type, 0));
                last = start;
            }
        }
        return new SemanticTokens(numbers);
    }
}
