package igroteka.engine.goal;

import igroteka.engine.History;
import igroteka.engine.solve.Standing;

/**
 * The judge's word on a move.
 *
 * @param after the game after the move and, where there is a secret, the answer that is worst for the reader
 * @param standing whether the attempt is over
 */
public record Ruling<P, M>(Verdict verdict, History<P, M> after, Standing standing) {}
