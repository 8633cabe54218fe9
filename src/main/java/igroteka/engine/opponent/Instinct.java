package igroteka.engine.opponent;

import igroteka.engine.Rules;
import igroteka.engine.solve.Budget;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Rules that know how to play where no generic search can: with hidden ships, or with moves too many to list. */
public interface Instinct<P, M> extends Rules<P, M> {
    /** A legal move, chosen from what the mover can see; or nothing, to leave the choice to the generic opponent. */
    Optional<M> choose(P view, Level level, RandomGenerator random, Budget budget);
}
