package igroteka.engine.solve;

import java.util.Comparator;
import java.util.OptionalInt;

/**
 * What a position is worth to one player under perfect play.
 *
 * @param lead positive for a win, zero for a draw; the margin, in a {@link Scored} game
 * @param plies how long a won or lost game lasts, if known
 */
public record Value(int lead, OptionalInt plies) {
    /** From worst to best: by the lead, then a quick win before a slow one and a slow loss before a quick one. */
    public static final Comparator<Value> ORDER = Comparator.comparingInt(Value::lead)
            .thenComparingInt(value -> -Integer.signum(value.lead) * value.plies.orElse(Aim.UNLIMITED));

    public static Value of(int lead) {
        return new Value(lead, OptionalInt.empty());
    }

    public static Value of(int lead, int plies) {
        return new Value(lead, OptionalInt.of(plies));
    }

    /** {@code win}, {@code draw} or {@code loss}. */
    public String result() {
        return lead > 0 ? "win" : lead < 0 ? "loss" : "draw";
    }

    /** The same value as seen one move earlier. */
    public Value later() {
        return plies.isPresent() ? of(lead, plies.getAsInt() + 1) : this;
    }
}
