package igroteka.engine.solve;

import igroteka.engine.Listed;
import java.util.Optional;

/**
 * Rules that can answer some questions faster than a generic search, which asks them at every node. A game's test
 * compares its shortcut with {@link Analyst#withoutShortcuts} on small boards.
 */
public interface Shortcut<P, M> extends Listed<P, M> {
    /**
     * Whether the aim, still open in this position, can be forced within so many of its side's moves; or nothing, to
     * let the generic search go on.
     */
    Optional<Prospect<M>> prospect(P position, Aim aim, int moves, Budget budget);
}
