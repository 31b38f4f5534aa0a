package hrn.report;

import java.util.Optional;
import java.util.OptionalInt;

/** A chart's words, limits and size. Empty text leaves a word out, and what is absent is chosen to suit the data. */
public record Look(
        String title,
        String xLabel,
        String yLabel,
        String colorLabel,
        String caption,
        Optional<Range> xLimits,
        Optional<Range> yLimits,
        OptionalInt width,
        OptionalInt height) {}
