package igroteka.games.chessboard;

/** Two squares by their numbers, the lower first. One square twice is a single touch: a cut, or a domino lifted. */
record Domino(int low, int high) {
    static Domino of(int one, int other) {
        return new Domino(Math.min(one, other), Math.max(one, other));
    }

    boolean single() {
        return low == high;
    }

    long squares() {
        return 1L << low | 1L << high;
    }
}
