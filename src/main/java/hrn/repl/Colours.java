package hrn.repl;

import hrn.syntax.Highlights;
import org.jline.reader.LineReader;
import org.jline.reader.impl.DefaultHighlighter;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Colours an entry as it is typed, in the terminal's own palette. */
final class Colours extends DefaultHighlighter {
    private static final int TAB_WIDTH = 4;

    private final boolean isWanted;

    Colours(boolean isWanted) {
        this.isWanted = isWanted;
    }

    @Override
    public AttributedString highlight(LineReader reader, String text) {
        // JLine's own shows what a search has found, and makes control characters harmless.
        boolean isSpecial = reader.getSearchTerm() != null
                || text.chars().anyMatch(letter -> Character.isISOControl(letter) && letter != '\n' && letter != '\t');
        if (isSpecial) {
            return super.highlight(reader, text);
        }
        var coloured = new AttributedStringBuilder().tabs(TAB_WIDTH);
        int done = 0;
        if (isWanted && !Command.starts(text)) {
            for (Highlights.Stretch stretch : Highlights.of(text)) {
                coloured.append(text.substring(done, stretch.start()));
                coloured.styled(style(stretch.category()), text.substring(stretch.start(), stretch.end()));
                done = stretch.end();
            }
        }
        return coloured.append(text.substring(done)).toAttributedString();
    }

    private static AttributedStyle style(Highlights.Category category) {
        return switch (category) {
            case COMMENT -> AttributedStyle.DEFAULT.faint();
            case KEYWORD -> AttributedStyle.BOLD.foreground(AttributedStyle.MAGENTA);
            case NUMBER -> AttributedStyle.DEFAULT.foreground(AttributedStyle.CYAN);
            case TEXT -> AttributedStyle.DEFAULT.foreground(AttributedStyle.GREEN);
            case NAME, OPERATOR -> AttributedStyle.DEFAULT;
        };
    }
}
