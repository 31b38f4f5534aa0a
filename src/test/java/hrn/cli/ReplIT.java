package hrn.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hrn.Scripts;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Drives the packaged REPL through a pseudo-terminal, which the system's `script` provides. */
@EnabledOnOs({OS.LINUX, OS.MAC})
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ReplIT {
    private static final String LAUNCHER = Path.of("hrn").toAbsolutePath().toString();
    private static final String CTRL_C = "\u0003";
    private static final String UP = "\u001bOA";
    private static final Pattern COLOUR = Pattern.compile("\u001b\\[(\\d+;)*[34][0-7](;\\d+)*m");

    /** The editor asks for pastes to be marked each time that it is ready for keys. */
    private static final String READY = "\u001b[?2004h";

    private final Path folder = Scripts.folder().toAbsolutePath();
    private Process process;
    private Reader screen;

    private void launch(Map<String, String> environment, List<String> command) throws IOException {
        var builder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().remove("NO_COLOR");
        builder.environment()
                .putAll(Map.of(
                        "TERM", "xterm", "SHELL", "/bin/sh", "XDG_STATE_HOME", folder.toString(), "HRN", LAUNCHER));
        builder.environment().putAll(environment);
        process = builder.start();
        screen = new InputStreamReader(process.getInputStream(), StandardCharsets.UTF_8);
    }

    private String start(String arguments, Map<String, String> environment) throws IOException {
        String command = "stty rows 30 cols 100; exec \"$HRN\" " + arguments;
        launch(
                environment,
                OS.MAC.isCurrentOs()
                        ? List.of("script", "-q", "/dev/null", "sh", "-c", command)
                        : List.of("script", "-qec", command, "/dev/null"));
        return await(READY);
    }

    private void type(String keys) throws IOException {
        process.getOutputStream().write(keys.getBytes(StandardCharsets.UTF_8));
        process.getOutputStream().flush();
    }

    private String await(String text) throws IOException {
        var seen = new StringBuilder();
        while (seen.indexOf(text, seen.length() - text.length()) < 0) {
            int next = screen.read();
            assertTrue(next >= 0, () -> "it ended without showing " + text + ": " + seen);
            seen.append((char) next);
        }
        return seen.toString();
    }

    /** Gives all that appears before the next prompt. */
    private String press(String keys, String expected) throws IOException {
        type(keys);
        String shown = await(READY);
        assertTrue(shown.contains(expected), shown);
        return shown;
    }

    private void leave(String keys) throws IOException, InterruptedException {
        type(keys);
        screen.transferTo(new StringWriter());
        assertEquals(0, process.waitFor());
    }

    @AfterEach
    void endProcess() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
    }

    @Test
    void ctrlCStopsWorkAndKeepsVariables() throws Exception {
        start("--threads 2", Map.of());
        press("net = MCN(2)\r", "");
        type("train net on boolean(XOR) for 1e12 epochs\r");
        await("trials, error ");
        press(CTRL_C, "the network keeps what it learned");
        press("accuracy(evaluate(net, boolean(XOR))) * 1234\r", "1234\r\n");

        type("for i in 1..1e12 { if i == 2 { print(111 * i) } }\r");
        await("222");
        press(CTRL_C, "interrupted");

        type("experiment e {\rsubjects 4\rtrain net on boolean(OR) for 1e12 epochs\r}\r");
        await("of 4 runs");
        press(CTRL_C, "interrupted");

        type("half_typed");
        await("d");
        assertFalse(press(CTRL_C, "").contains("error"));
        press("[i >= 2, 6 * 7]\r", "[true, 42]");
        leave(":quit\r");
    }

    @Test
    void editsCompletesPastesAndRemembers() throws Exception {
        start("", Map.of());
        assertTrue(COLOUR.matcher(press("function twice(x) {\rreturn 2 * x\r}\r", "..."))
                .find());
        press("nonsense\r", "nothing is called `nonsense`");
        press("\u001b[200~if false {\r\tprint(1)\r}\relse {\r\tprint(\"a\\\"{twice(4)}!\")\r}\u001b[201~\r", "a\"8!");
        press("net = MCN(2)\r", "");
        press("net.sett\t\r", "layer setting: 3 by 1");
        press("12 * 12\r", "144");
        leave("\u0004");

        start("", Map.of("NO_COLOR", "1"));
        assertFalse(COLOUR.matcher(press(UP + "\r", "144")).find());
        type("re\t");
        // A list sets off the part of each choice that has been typed.
        assertFalse(COLOUR.matcher(await("cognition")).find());
        press(CTRL_C, "");
        leave("\u0004");
    }

    @Test
    void aScriptThatFailsStillLeavesItsValues() throws Exception {
        Files.writeString(folder.resolve("model.hrn"), "x = 21\nstop(\"oh dear\")");
        assertTrue(start("run model.hrn --interactive", Map.of()).contains("error: oh dear"));
        press("2 * x\r", "42\r\n");
        leave("q()\r");
    }

    @Test
    void aPipeGetsPlainAnswersAndAStatus() throws Exception {
        assertEquals("0: 42\n", pipe("x = 21\n2 * x"));
        String failed = pipe("stop(\"oh\")\n1 + 1\n");
        assertTrue(failed.startsWith("1: entry 1:1:1: error: oh") && failed.endsWith("\n2\n"), failed);
    }

    private String pipe(String input) throws IOException, InterruptedException {
        launch(Map.of(), List.of(LAUNCHER));
        type(input);
        process.getOutputStream().close();
        var shown = new StringWriter();
        screen.transferTo(shown);
        return process.waitFor() + ": " + shown;
    }
}
