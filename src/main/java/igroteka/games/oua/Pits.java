package igroteka.games.oua;

import java.util.List;

/**
 * A position.
 *
 * @param stones anticlockwise from the first player's leftmost pit
 * @param first the first player's catch
 * @param second the second player's catch
 */
record Pits(List<Integer> stones, int first, int second, int mover) {
    int caught(int player) {
        return player == 0 ? first : second;
    }
}
