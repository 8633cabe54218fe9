package igroteka.games.solitaire;

/**
 * A position of corners. White starts at the bottom.
 *
 * @param plies the moves made by both sides; it stops counting once the time to leave home is up, and keeps its parity
 */
record Race(long white, long black, int plies) {
    long of(int player) {
        return player == 0 ? white : black;
    }

    long occupied() {
        return white | black;
    }

    int mover() {
        return plies % 2;
    }
}
