package hrn.analysis;

import hrn.base.Problem;
import hrn.base.Spelling;
import hrn.data.RecordValue;
import hrn.data.Value;

/** Looks up a part of an analysis's result. */
final class Fields {
    private Fields() {}

    /** The owner, such as "this tree", is for the message. */
    static Value find(RecordValue fields, String name, String owner) {
        return fields.find(name)
                .orElseThrow(() -> new Problem(
                        owner + " has no `" + name + "`", Spelling.hintOrList(name, fields.names(), "it has")));
    }
}
