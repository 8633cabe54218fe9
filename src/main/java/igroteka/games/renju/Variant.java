package igroteka.games.renju;

import igroteka.engine.geometry.Cell;
import java.util.Set;

/** What sets one game of the family apart. */
record Variant(int size, Ban ban, Set<Switch> switches) {
    static final int SMALLEST = 5;
    static final int LARGEST = 19;
    static final int STOCK = 35;
    static final int PAIRS_TO_WIN = 5;

    /** Which moves are fouls, and for whom. */
    enum Ban {
        NONE,
        /** Black's overline, double four and double three. */
        RENJU,
        DOUBLE_THREE,
        OPEN_FOUR,
        BLACK_OPEN_FOUR;

        boolean binds(int colour) {
            return this == DOUBLE_THREE || this == OPEN_FOUR || (this != NONE && colour == Stones.BLACK);
        }
    }

    enum Switch {
        CENTRE_FIRST,
        /** Black's second stone lies outside the central 5×5 square. */
        FAR_SECOND,
        /** The black stone in the centre serves both sides. */
        SHARED_CENTRE,
        /** Black must win before his {@link Variant#STOCK} runs out. */
        LIMITED_STOCK,
        CAPTURES
    }

    Variant(int size, Ban ban, Switch... switches) {
        this(size, ban, Set.of(switches));
    }

    boolean has(Switch rule) {
        return switches.contains(rule);
    }

    /** Whether six in a row is no win for this colour. */
    boolean exactlyFive(int colour) {
        return ban == Ban.RENJU && colour == Stones.BLACK;
    }

    /** A pass is of use only where one's own stone can do harm. */
    boolean passes() {
        return ban != Ban.NONE;
    }

    /** Whether stones stay where they are put and only a five wins, as a threat search assumes. */
    boolean decidedByFives() {
        return !has(Switch.CAPTURES) && !has(Switch.LIMITED_STOCK);
    }

    Cell centre() {
        return new Cell(size / 2, size / 2);
    }
}
