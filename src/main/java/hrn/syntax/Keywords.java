package hrn.syntax;

import static hrn.syntax.generated.HrnParser.*;

import hrn.syntax.generated.HrnLexer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Which words are keywords where. The ranges of token types follow the groups in the grammar. */
final class Keywords {
    /** Stands for the kind of block that a script's own statements are in. Any other is known by its keyword. */
    static final int TOP_LEVEL = 0;

    private static final Map<String, Integer> CONTEXTUAL = contextual();

    private Keywords() {}

    static boolean isKeyword(int type) {
        return isReserved(type) || isContextual(type) || type == BLOCK_IF;
    }

    static boolean isReserved(int type) {
        return type >= IF && type <= NONE;
    }

    static boolean isContextual(int type) {
        return type >= USE && type <= TRIAL;
    }

    /** The keyword that a name could be, or else its own type. */
    static int meaning(Lexeme word) {
        return word.is(NAME) ? CONTEXTUAL.getOrDefault(word.text(), NAME) : word.type();
    }

    static boolean startsStatement(int keyword) {
        return keyword >= USE && keyword <= TRAINING;
    }

    static boolean defines(int keyword) {
        return keyword == FUNCTION || (keyword >= NETWORK && keyword <= EXPERIMENT);
    }

    static boolean declaresLayer(int keyword) {
        return keyword >= INPUT && keyword <= OUTPUT;
    }

    /** Whether this kind of block has the statement that the keyword starts. */
    static boolean isAtHome(int keyword, int block) {
        return switch (keyword) {
            case STUDY, PRESENT, TEST, NOTE -> block == TASK;
            case INPUT, STATE, LAYER, OUTPUT, NEXT, INIT, TRAINING -> block == NETWORK;
            case SUBJECTS, VARY -> block == EXPERIMENT;
            case RECORD -> block == EXPERIMENT || block == SCHEDULE;
            case TRAIN, CLAIM -> block != TASK && block != NETWORK;
            default -> block == TOP_LEVEL;
        };
    }

    /** Whether the keyword may follow a value in the statement that the other starts. */
    static boolean isClause(int keyword, int statement) {
        return switch (keyword) {
            case ON, UNTIL, EVERY, EPOCHS, EPOCH, TRIALS, TRIAL -> statement == TRAIN;
            case WITH -> statement == TRAIN || declaresLayer(statement);
            case EXPECT -> isStep(statement) || declaresLayer(statement);
            case NOTE -> isStep(statement);
            case BY -> declaresLayer(statement);
            case WITHIN -> statement == VARY;
            default -> false;
        };
    }

    /** The words that can start a statement, for suggesting one. */
    static List<String> statementWords() {
        return spellings(type -> startsStatement(type)
                || List.of(IF, FOR, WHILE, RETURN, FUNCTION).contains(type));
    }

    static List<String> clauseWords(int statement) {
        return spellings(type -> isClause(type, statement));
    }

    static String quoted(int type) {
        return "`" + spelling(type) + "`";
    }

    private static List<String> spellings(IntPredicate wanted) {
        return IntStream.rangeClosed(IF, TRIAL)
                .filter(wanted)
                .mapToObj(Keywords::spelling)
                .toList();
    }

    private static String spelling(int type) {
        return HrnLexer.VOCABULARY.getLiteralName(type).replace("'", "");
    }

    private static boolean isStep(int keyword) {
        return keyword >= STUDY && keyword <= TEST;
    }

    private static Map<String, Integer> contextual() {
        Map<String, Integer> types = new HashMap<>();
        for (int type = USE; type <= TRIAL; type++) {
            types.put(spelling(type), type);
        }
        return types;
    }
}
