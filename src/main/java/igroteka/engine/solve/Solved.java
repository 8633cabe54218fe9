package igroteka.engine.solve;

import java.util.Optional;
import java.util.OptionalInt;

/** The usual shortcut: a one- or two-player game whose values come from a formula or a table. */
public interface Solved<P, M> extends Shortcut<P, M> {
    /** The value for the mover of an unfinished game, or nothing where the formula is silent. */
    Optional<Value> value(P position, Budget budget);

    @Override
    default Optional<Prospect<M>> prospect(P position, Aim aim, int moves, Budget budget) {
        if (!(aim instanceof Aim.Lead lead)) {
            return Optional.empty();
        }
        return value(position, budget).flatMap(value -> {
            int own = mover(position) == aim.side() ? value.lead() : -value.lead();
            boolean reachable = own >= lead.atLeast();
            if (moves == Aim.UNLIMITED || reachable == aim.defensive()) {
                OptionalInt plies = reachable && !aim.defensive() ? value.plies() : OptionalInt.empty();
                return Optional.of(new Prospect<>(reachable, plies, Optional.empty()));
            }
            if (reachable && players() == 1 && value.plies().isPresent()) {
                int plies = value.plies().getAsInt();
                return Optional.of(plies <= moves ? Prospect.in(plies) : Prospect.of(false));
            }
            return Optional.empty();
        });
    }
}
