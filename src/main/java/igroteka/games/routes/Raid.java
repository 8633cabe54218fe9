package igroteka.games.routes;

import igroteka.engine.geometry.Bits;

/**
 * A position of Attila's knight, with squares as their numbers on the grid.
 *
 * @param king the king's square, which keeps the name after he has fallen
 * @param burning the squares that burned before the knight set out
 * @param trail the squares that the knight has left, except its home
 */
record Raid(int knight, int home, int king, Bits burning, Bits trail) {
    static Raid setOut(int home, int king, Bits burning) {
        return new Raid(home, home, king, burning, Bits.EMPTY);
    }

    boolean kingFallen() {
        return knight == king || trail.has(king);
    }

    boolean finished() {
        return knight == home && kingFallen();
    }

    /** The squares on which the knight cannot land now. */
    Bits closed() {
        Bits closed = burning.or(trail).with(knight);
        return kingFallen() ? closed : closed.with(home);
    }

    Raid jump(int square) {
        return new Raid(square, home, king, burning, knight == home ? trail : trail.with(knight));
    }
}
