package igroteka.games.reversi;

/** A disc put on a square, or a pass. */
record Move(int square) {
    static final Move PASS = new Move(-1);

    boolean passes() {
        return square < 0;
    }

    long bit() {
        return passes() ? 0 : 1L << square;
    }
}
