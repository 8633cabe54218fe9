package igroteka.engine;

import java.util.List;

/** Rules that can list their moves, which every solver needs. */
public interface Listed<P, M> extends Rules<P, M> {
    /**
     * The moves of an unfinished game, in a fixed order, promising ones first. The rules may accept more than they
     * list, if those only take something back (lifting a queen off the board); only such a puzzle may list none.
     */
    List<M> moves(P position);
}
