package igroteka.games.wolves;

import java.util.stream.IntStream;

/**
 * A position. Squares are the bits of a chessboard, from a1 along the ranks.
 *
 * @param mover 0 for the wolves, 1 for the sheep
 */
record Hunt(long wolves, int sheep, int mover) {
    /** One diagonal step. */
    record Step(int from, int to) {}

    IntStream pack() {
        return IntStream.range(0, Long.SIZE).filter(this::wolfOn);
    }

    boolean wolfOn(int square) {
        return (wolves >> square & 1) != 0;
    }
}
