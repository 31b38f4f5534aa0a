package hrn.engine;

import org.jspecify.annotations.Nullable;

/** Puts what a channel holds for the current step into a layer's tensors. */
final class Feed {
    private final int layer;
    private final Cursor cursor;
    private final Tensor values;
    private final @Nullable Tensor mask;
    private final Channel[] channels;
    private final int[][] codes;
    private final float[] on;

    /** Where each lane's one active unit is, or NOTHING if the lane holds a pattern. */
    private final int[] active;

    /** The value that fills each lane of the mask, or NaN if it has gaps. */
    private final float[] masked;

    /** Whether the last step set one unit in every lane, so that the next such step need only move it. */
    private boolean onlyUnits;

    Feed(int layer, Cursor cursor, Tensor values, @Nullable Tensor mask) {
        this.layer = layer;
        this.cursor = cursor;
        this.values = values;
        this.mask = mask;
        this.channels = new Channel[cursor.lanes()];
        this.codes = new int[cursor.lanes()][];
        this.on = new float[cursor.lanes()];
        this.active = new int[cursor.lanes()];
        this.masked = new float[cursor.lanes()];
    }

    /** Takes up the cursor's lessons. */
    void attach() {
        for (int lane = 0; lane < channels.length; lane++) {
            channels[lane] = cursor.lessons[lane].channel(layer);
            codes[lane] = channels[lane].codes;
            on[lane] = channels[lane].on;
        }
    }

    void run() {
        if (!onlyUnits || !moveUnits()) {
            onlyUnits = true;
            for (int lane = 0; lane < channels.length; lane++) {
                int code = codes[lane][cursor.trialStarts[lane] + cursor.step];
                onlyUnits &= code >= 0;
                if (code < Channel.NOTHING) {
                    setPattern(lane, channels[lane].pattern(code));
                } else {
                    setUnit(lane, code);
                }
            }
        }
    }

    /** Gives up at the first lane that has anything but a unit. Only a vector can have a coding. */
    private boolean moveUnits() {
        float[] data = values.data;
        int[] starts = cursor.trialStarts;
        int step = cursor.step;
        int unit = 0;
        for (int lane = 0; lane < active.length; lane++) {
            unit = codes[lane][starts[lane] + step];
            if (unit < 0) {
                return false;
            }
            int offset = values.start + unit * values.lanes + lane;
            data[active[lane]] = 0;
            data[offset] = on[lane];
            active[lane] = offset;
        }
        values.hot = values.lanes == 1 ? unit : Tensor.DENSE;
        return true;
    }

    /** With no value, the first unit is set to zero. */
    private void setUnit(int lane, int code) {
        if (active[lane] == Channel.NOTHING) {
            values.fill(lane, 0);
        } else {
            values.data[active[lane]] = 0;
        }
        int unit = Math.max(code, 0);
        active[lane] = values.offset(unit) + lane;
        values.data[active[lane]] = code < 0 ? 0 : on[lane];
        values.hot = values.lanes == 1 && values.rows == 1 ? unit : Tensor.DENSE;
        fillMask(lane, code < 0 ? 0 : 1);
    }

    private void setPattern(int lane, Channel.Pattern pattern) {
        values.write(lane, pattern.values, 0);
        active[lane] = Channel.NOTHING;
        float[] gaps = pattern.mask;
        if (gaps == null) {
            fillMask(lane, 1);
        } else if (mask != null) {
            mask.write(lane, gaps, 0);
            masked[lane] = Float.NaN;
        }
    }

    private void fillMask(int lane, float value) {
        if (mask != null && masked[lane] != value) {
            mask.fill(lane, value);
            masked[lane] = value;
        }
    }
}
