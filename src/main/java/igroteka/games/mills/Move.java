package igroteka.games.mills;

/**
 * A man placed or moved, with the enemy men that this takes. Each part is a set of points.
 *
 * @param from one point, or none for a man from the hand
 * @param to one point, or none for a pass
 */
record Move(long from, long to, long taken) {
    static final Move PASS = new Move(0, 0, 0);

    boolean places() {
        return from == 0 && to != 0;
    }

    /** The mover's men after the move. */
    long shift(long own) {
        return (own & ~from) | to;
    }

    Move taking(long men) {
        return new Move(from, to, men);
    }
}
