package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;

/**
 * A ship in its place.
 *
 * @param zone its squares and all that touch them, where no other ship may stand
 */
record Ship(Bits squares, Bits zone) {
    int length() {
        return squares.size();
    }
}
