package igroteka.study;

import igroteka.engine.History;

/** How one mode runs the board. */
interface Conduct<P, M> {
    /** Where the board goes on a restart. */
    History<P, M> origin();

    /** Takes over a board that has been put at this point, and makes the computer's move if one is due. */
    void resume(History<P, M> history);

    /** The reader has made a legal move. */
    void move(M move);

    /** Whose eyes the board is seen through. */
    int viewer();

    /** Climbs one step of the hints. */
    void hint();
}
