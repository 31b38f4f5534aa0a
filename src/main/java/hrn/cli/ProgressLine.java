package hrn.cli;

import hrn.runs.Progress;
import hrn.runs.ProgressMeter;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/** Shows progress on standard error: a bar on a terminal, and an occasional plain line anywhere else. */
final class ProgressLine {
    private static final long TICK_MILLIS = 250;
    private static final long FIRST_PLAIN_SECONDS = 5;
    private static final long LONGEST_PLAIN_GAP_SECONDS = 300;

    private final Object outputLock;
    private final PrintWriter err;
    private volatile Progress source = new Progress();
    private volatile boolean ticking;
    private boolean drawn;

    ProgressLine(Object outputLock, PrintWriter err) {
        this.outputLock = outputLock;
        this.err = err;
    }

    void follow(Progress progress) {
        source = progress;
        if (!ticking) {
            ticking = true;
            var thread = new Thread(this::tickWhileMemoryLasts, "progress");
            thread.setDaemon(true);
            thread.start();
        }
    }

    /** The caller holds the output lock. */
    void erase() {
        if (drawn) {
            drawn = false;
            err.print("\r\u001b[K");
            err.flush();
        }
    }

    private void tickWhileMemoryLasts() {
        try {
            tick();
        } catch (OutOfMemoryError full) {
            // The script's own thread reports this, with its line. The next script to be followed starts a new ticker.
            ticking = false;
        }
    }

    private void tick() {
        var meter = new ProgressMeter();
        IntSupplier width = null;
        long gap = FIRST_PLAIN_SECONDS;
        long due = System.nanoTime() + TimeUnit.SECONDS.toNanos(gap);
        while (pause()) {
            meter.read(source);
            if (width == null && meter.isWorthShowing()) {
                // Asking about the terminal loads native code, which a short script should not wait for.
                width = terminalWidth();
            }
            int columns = width == null ? 0 : width.getAsInt();
            synchronized (outputLock) {
                boolean shows = meter.isWorthShowing() && source.now().isPresent();
                if (shows && columns > 0) {
                    err.print("\r" + meter.bar(columns - 1) + "\u001b[K");
                    drawn = true;
                } else if (shows && System.nanoTime() - due > 0) {
                    err.println(meter.plain());
                    gap = Math.min(2 * gap, LONGEST_PLAIN_GAP_SECONDS);
                    due = System.nanoTime() + TimeUnit.SECONDS.toNanos(gap);
                } else {
                    erase();
                }
                err.flush();
            }
        }
    }

    private static boolean pause() {
        try {
            Thread.sleep(TICK_MILLIS);
            return true;
        } catch (InterruptedException e) {
            return false;
        }
    }

    /** Gives 0 columns where standard error is not a terminal that can redraw a line. */
    private static IntSupplier terminalWidth() {
        try {
            TerminalProvider provider = TerminalProvider.load("jni");
            if (provider.isSystemStream(SystemStream.Error) && !"dumb".equals(System.getenv("TERM"))) {
                return () -> {
                    int columns = provider.systemStreamWidth(SystemStream.Error);
                    return columns > 0 ? columns : 80;
                };
            }
            return () -> 0;
        } catch (IOException | LinkageError unavailable) {
            return () -> 0;
        }
    }
}
