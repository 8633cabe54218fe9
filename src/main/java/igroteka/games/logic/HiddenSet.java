package igroteka.games.logic;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import java.util.HashSet;
import java.util.Set;

/**
 * A full set of dominoes whose borders are rubbed out, with the borders found so far.
 *
 * @param pips a digit for each square, in the order of their numbers
 */
record HiddenSet(String pips, Set<Domino> laid) {
    private static final int DIGITS = 10;

    int at(Grid grid, Cell cell) {
        return pips.charAt(grid.index(cell)) - '0';
    }

    /** Which domino of the set would lie in a place: 25 for 2–5, either way round. */
    int bone(Grid grid, Domino place) {
        int one = at(grid, place.one());
        int other = at(grid, place.other());
        return bone(Math.min(one, other), Math.max(one, other));
    }

    static int bone(int low, int high) {
        return DIGITS * low + high;
    }

    static String name(int bone) {
        return bone / DIGITS + "–" + bone % DIGITS;
    }

    /** Lays the domino, or lifts it if it is there. */
    HiddenSet toggled(Domino domino) {
        Set<Domino> next = new HashSet<>(laid);
        if (!next.remove(domino)) {
            next.add(domino);
        }
        return new HiddenSet(pips, Set.copyOf(next));
    }
}
