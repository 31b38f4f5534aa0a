package hrn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import hrn.engine.KernelChoice;
import hrn.workspace.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Tests that are written in hrn. A file whose name starts with `_` is only there to be used by others. */
class ScriptsTest {
    private static Stream<Path> scripts(String folder) {
        return Scripts.files("src/test/resources/" + folder, ".hrn").stream()
                .filter(file -> !file.getFileName().toString().startsWith("_"));
    }

    /** Leaves out the script's folder, and line numbers in the stdlib, which change whenever it is edited. */
    private static String portable(String message, Path folder) {
        return message.replace(folder + "/", "")
                .replaceAll("(stdlib/\\w+\\.hrn):\\d+(:.*\n) +\\d+ (\\|.*\n) +\\|", "$1:N$2  N $3    |");
    }

    @TestFactory
    Stream<DynamicTest> everyClaimHoldsOnBothKernels() {
        return Stream.concat(scripts("acceptance"), scripts("scripts"))
                .flatMap(script -> Stream.of(KernelChoice.values())
                        // The plain kernels take minutes over this one, so `.ci/run` does it.
                        .filter(kernels -> kernels == KernelChoice.SIMD || !script.endsWith("list_length.hrn"))
                        .map(kernels -> dynamicTest(
                                script.getFileName() + " " + kernels.word(),
                                () -> assertFalse(Scripts.run(script, Scripts.settings(2, kernels, Map.of()))
                                        .sound()
                                        .claims()
                                        .isEmpty()))));
    }

    /** Those under `check` must be refused before they start, and those under `run` must fail on the way. */
    @TestFactory
    Stream<DynamicTest> eachMistakeGivesItsMessage() {
        return Stream.of("check", "run")
                .flatMap(phase -> scripts("mistakes/" + phase)
                        .map(script -> dynamicTest(phase + "/" + script.getFileName(), () -> {
                            Outcome outcome = Scripts.run(script).outcome();
                            String message = portable(outcome.message(), script.getParent());
                            Path expected = Path.of(script.toString().replace(".hrn", ".expected"));
                            if (Boolean.getBoolean("pin")) {
                                Files.writeString(expected, message);
                            }
                            assertEquals(Scripts.read(expected), message);
                            assertEquals(
                                    phase.equals("check") ? Outcome.Rejected.class : Outcome.Failed.class,
                                    outcome.getClass());
                        })));
    }
}
