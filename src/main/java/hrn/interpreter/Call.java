package hrn.interpreter;

import hrn.base.RandomStream;

/** One call to a builtin. */
public interface Call extends Arguments {
    RandomStream random();

    Effects effects();
}
