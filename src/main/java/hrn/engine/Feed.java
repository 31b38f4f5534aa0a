package hrn.engine;

import org.jspecify.annotations.Nullable;

/** Puts what a channel holds for the current step into a layer's tensors. */
final class Feed {
    private final int layer;
    private final Cursor cursor;
    private final Tensor values;
    private final @Nullable Tensor mask;
    private final Channel[] channels;

    /** Where each lane's one active unit is, or NOTHING if the lane holds a pattern. */
    private final int[] active;

    /** The value that fills each lane of the mask, or NaN if it has gaps. */
    private final float[] masked;

    Feed(int layer, Cursor cursor, Tensor values, @Nullable Tensor mask) {
        this.layer = layer;
        this.cursor = cursor;
        this.values = values;
        this.mask = mask;
        this.channels = new Channel[cursor.lanes()];
        this.active = new int[cursor.lanes()];
        this.masked = new float[cursor.lanes()];
    }

    /** Takes up the cursor's lessons. */
    void attach() {
        for (int lane = 0; lane < channels.length; lane++) {
            channels[lane] = cursor.lessons[lane].channel(layer);
        }
    }

    void run() {
        float[] data = values.data;
        int[] starts = cursor.trialStarts;
        int step = cursor.step;
        for (int lane = 0; lane < channels.length; lane++) {
            Channel channel = channels[lane];
            int code = channel.codes[starts[lane] + step];
            if (code < Channel.NOTHING) {
                setPattern(lane, channel.pattern(code));
                continue;
            }
            if (active[lane] == Channel.NOTHING) {
                values.fill(lane, 0);
            } else {
                data[active[lane]] = 0;
            }
            int unit = Math.max(code, 0);
            int offset = values.offset(unit) + lane;
            active[lane] = offset;
            data[offset] = code < 0 ? 0 : channel.on;
            if (values.lanes == 1 && values.rows == 1) {
                values.hot = unit;
            }
            fillMask(lane, code < 0 ? 0 : 1);
        }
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
