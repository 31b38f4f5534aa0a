package hrn.workspace;

import java.util.List;

/**
 * A session as a script.
 *
 * @param doubts the ways in which running it may not give the session's numbers, which the text also states
 */
public record SavedScript(String text, List<String> doubts) {}
