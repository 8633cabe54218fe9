package igroteka.games.untouchable;

import igroteka.engine.geometry.Cell;

/** Where the queen and the black king stand; on one square if she has been taken. */
record Siege(Cell queen, Cell black, boolean whiteToMove) {
    Cell mover() {
        return whiteToMove ? queen : black;
    }

    boolean queenTaken() {
        return queen.equals(black);
    }
}
