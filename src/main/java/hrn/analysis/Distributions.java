package hrn.analysis;

import java.math.BigDecimal;
import java.math.MathContext;
import org.apache.commons.statistics.distribution.FDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;

/** The only user of commons-statistics, which is therefore loaded when one of these is first called. */
public final class Distributions {
    // The library uses Math.exp and Math.log, whose last bit differs between machines. Rounding drops that bit.
    private static final MathContext PORTABLE = new MathContext(12);

    private Distributions() {}

    public static double z(double probability) {
        return portable(NormalDistribution.of(0, 1).inverseCumulativeProbability(probability));
    }

    /** How many standard errors a 95% interval reaches to each side. */
    static double t95(double df) {
        return portable(TDistribution.of(df).inverseSurvivalProbability(0.025));
    }

    static double twoSidedP(double t, double df) {
        return portable(2 * TDistribution.of(df).survivalProbability(Math.abs(t)));
    }

    static double pOfF(double f, double df, double errorDf) {
        return portable(FDistribution.of(df, errorDf).survivalProbability(f));
    }

    private static double portable(double number) {
        return Double.isFinite(number) ? new BigDecimal(number).round(PORTABLE).doubleValue() : number;
    }
}
