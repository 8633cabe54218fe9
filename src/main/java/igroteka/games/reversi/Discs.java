package igroteka.games.reversi;

/** A position: the discs of the side to move, those of the other side, and the colour that moves. */
record Discs(long own, long other, int turn) {
    static final int BLACK = 0;
    static final int WHITE = 1;

    static Discs of(long black, long white, int turn) {
        return turn == BLACK ? new Discs(black, white, turn) : new Discs(white, black, turn);
    }

    long held(int colour) {
        return colour == turn ? own : other;
    }

    int count(int colour) {
        return Long.bitCount(held(colour));
    }

    long empty() {
        return ~(own | other);
    }

    /** Where a colour could play if it were its turn. */
    long moves(int colour) {
        return Squares.moves(held(colour), held(1 - colour));
    }

    long stable(int colour) {
        return Squares.stable(held(colour), held(1 - colour));
    }

    long flips(Move move) {
        return (move.bit() & empty()) == 0 ? 0 : Squares.flips(own, other, move.bit());
    }

    Discs after(Move move) {
        long flips = flips(move);
        return new Discs(other ^ flips, own | flips | move.bit(), 1 - turn);
    }

    boolean over() {
        return moves(turn) == 0 && moves(1 - turn) == 0;
    }
}
