package igroteka.games.queens;

import igroteka.engine.geometry.Cell;
import java.util.Optional;

/** Puts a queen on the board, lifts one off, or does both at once. */
record QueenMove(Optional<Cell> from, Optional<Cell> to) {
    static QueenMove put(Cell cell) {
        return new QueenMove(Optional.empty(), Optional.of(cell));
    }

    static QueenMove lift(Cell cell) {
        return new QueenMove(Optional.of(cell), Optional.empty());
    }

    static QueenMove shift(Cell from, Cell to) {
        return new QueenMove(Optional.of(from), Optional.of(to));
    }
}
