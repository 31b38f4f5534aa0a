package hrn.syntax;

import static hrn.syntax.generated.HrnParser.*;

/**
 * A token or comment, with the rules for placing it on a page.
 *
 * @param spaced whether a space usually comes before it
 * @param anchor the offset of the token from whose line it is indented when it starts a line, or NOWHERE
 * @param indent how far it is indented from that line
 * @param group an offset that stands for the bracket or statement among whose tokens it may line up, or NOWHERE
 */
record Cell(Lexeme lexeme, boolean spaced, int anchor, int indent, int group) {
    static final int NOWHERE = -1;
    static final int STEP = 2;

    boolean isComment() {
        return lexeme.is(COMMENT);
    }
}
