package hrn.cli;

import hrn.workspace.Outcome;

/** One of hrn's commands. It gives the exit status. */
interface Subcommand extends java.util.concurrent.Callable<Integer> {
    int SUCCEEDED = 0;
    int FAILED = 1;
    int REJECTED = 2;
    int INTERRUPTED = 130;

    static int statusOf(Outcome outcome) {
        if (outcome instanceof Outcome.Finished) {
            return SUCCEEDED;
        }
        return outcome instanceof Outcome.Rejected
                ? REJECTED
                : outcome instanceof Outcome.Failed ? FAILED : INTERRUPTED;
    }
}
