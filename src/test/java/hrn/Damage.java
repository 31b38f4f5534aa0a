package hrn;

import static org.junit.jupiter.api.Assertions.assertFalse;

import hrn.syntax.Diagnostic;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** Spoils scripts at random, for tests that nothing crashes or talks jargon. */
public final class Damage {
    private static final List<String> DEBRIS = List.of(
            "(",
            ")",
            "[",
            "]",
            "{",
            "}",
            "\"",
            "'",
            "\\",
            "\n",
            "\r\n",
            "\n  ",
            " ",
            "\t",
            "#",
            ",",
            ".",
            "..",
            ":",
            ";",
            "=",
            "-",
            "<-",
            "->",
            "%",
            "//",
            "$",
            "1",
            "x",
            "😀",
            "\uD83D",
            "\u0000",
            "\u0301",
            " if ",
            " then ",
            " else ",
            " for ",
            " in ",
            " function ",
            " train ",
            " every ",
            " epochs ",
            " with ",
            " note ",
            "\nend\n");
    private static final Pattern JARGON = Pattern.compile("[A-Z]{4,}|Exception|<EOF>|\\bnull\\b|``");

    private static final Pattern WORD = Pattern.compile("\\w+");

    private Damage() {}

    /** The examples, the stdlib and the acceptance scripts. */
    public static List<Path> realScripts() {
        return Stream.of("examples", "stdlib", "src/test/resources/acceptance")
                .flatMap(folder -> Scripts.files(folder, ".hrn").stream())
                .toList();
    }

    /** Cuts and debris, which mostly stop a line from parsing. */
    public static String done(String script, Random random) {
        var text = new StringBuilder(script);
        for (int blows = 1 + random.nextInt(4); blows > 0; blows--) {
            int at = random.nextInt(text.length() + 1);
            switch (random.nextInt(8)) {
                case 0 -> text.setLength(at);
                case 1, 2, 3 -> text.delete(at, at + 1 + random.nextInt(6));
                default -> text.insert(at, DEBRIS.get(random.nextInt(DEBRIS.size())));
            }
        }
        return text.toString();
    }

    /** Lines and words in the wrong places, which mostly still parse and so reach the checker. */
    public static String muddled(String script, Random random) {
        List<String> lines = new ArrayList<>(script.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList());
        Collections.swap(lines, random.nextInt(lines.size()), random.nextInt(lines.size()));
        String text = String.join("\n", lines);
        List<String> words =
                WORD.matcher(text).results().map(MatchResult::group).toList();
        return WORD.matcher(text)
                .replaceAll(word ->
                        random.nextInt(words.size()) < 3 ? words.get(random.nextInt(words.size())) : word.group());
    }

    /** It names no token and no Java class. What it quotes from the script does not count. */
    public static void assertClear(Diagnostic mistake) {
        String script = mistake.span().source().text();
        String wording = (mistake.reason() + " " + mistake.hint()).replaceAll("`[^`]+`|\".*\"|U\\+\\w+", "it");
        assertFalse(
                JARGON.matcher(wording).results().anyMatch(found -> !script.contains(found.group())), mistake.render());
    }

    /** With gzip. */
    public static byte[] packed(byte[] content) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(bytes)) {
            out.write(content);
        }
        return bytes.toByteArray();
    }
}
