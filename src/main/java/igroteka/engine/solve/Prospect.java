package igroteka.engine.solve;

import java.util.Optional;
import java.util.OptionalInt;

/**
 * A proved answer to whether an aim can be forced.
 *
 * @param plies how long it takes when the winner hurries and the loser delays, if the solver knows
 * @param move a move with which the mover gets their way, if the solver has one at hand
 */
public record Prospect<M>(boolean reachable, OptionalInt plies, Optional<M> move) {
    public static <M> Prospect<M> of(boolean reachable) {
        return new Prospect<>(reachable, OptionalInt.empty(), Optional.empty());
    }

    public static <M> Prospect<M> in(int plies) {
        return new Prospect<>(true, OptionalInt.of(plies), Optional.empty());
    }

    public Prospect<M> by(M first) {
        return new Prospect<>(reachable, plies, Optional.of(first));
    }
}
