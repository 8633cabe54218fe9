package igroteka.games.queens;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import java.util.Optional;

/** Puts a piece on the board, lifts one off, or does both at once. */
record Placing(Optional<Cell> from, Optional<Cell> to) {
    static Placing put(Cell cell) {
        return new Placing(Optional.empty(), Optional.of(cell));
    }

    static Placing lift(Cell cell) {
        return new Placing(Optional.of(cell), Optional.empty());
    }

    static Placing shift(Cell from, Cell to) {
        return new Placing(Optional.of(from), Optional.of(to));
    }

    /** The pieces that the move does not touch. */
    Bits others(Grid grid, Bits pieces) {
        return from.map(cell -> pieces.without(grid.index(cell))).orElse(pieces);
    }

    Bits after(Grid grid, Bits pieces) {
        Bits rest = others(grid, pieces);
        return to.map(cell -> rest.with(grid.index(cell))).orElse(rest);
    }
}
