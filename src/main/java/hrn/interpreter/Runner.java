package hrn.interpreter;

import hrn.engine.Job;

/** Does the training that one thread of a script asks for, and hears how far it has got. */
public interface Runner {
    /** Returns when the job is done. `done` of the `limit` trials of its `train` statement came before it. */
    void run(Job job, long done, long limit, boolean mayEndEarly);
}
