package igroteka.study;

import igroteka.engine.opponent.Level;

/**
 * Who plays in the play mode.
 *
 * @param side the reader's side; the computer takes all the others
 */
public record Seating(int side, Rival rival) {
    /** Who sits across the board. */
    public enum Rival {
        EASY,
        MEDIUM,
        HARD,
        /** The strategy that the diagram names. */
        STRATEGY,
        /** Another person at the same computer. */
        FRIEND;

        Level level() {
            return this == EASY ? Level.EASY : this == MEDIUM ? Level.MEDIUM : Level.HARD;
        }
    }
}
