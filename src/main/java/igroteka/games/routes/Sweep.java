package igroteka.games.routes;

/**
 * How far a queen has got in sweeping the board.
 *
 * @param swept one bit for each square that she has stood on or passed over; none before she is put down
 */
record Sweep(long swept, int queen, int moves) {
    boolean begun() {
        return swept != 0;
    }

    boolean has(int square) {
        return (swept >>> square & 1) != 0;
    }
}
