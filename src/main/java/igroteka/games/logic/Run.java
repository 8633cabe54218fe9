package igroteka.games.logic;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import java.util.List;

/** Neighbouring cells of one row or column, from the lower left end to the other: {@code b2} or {@code a2-c2}. */
record Run(Cell from, Cell to) {
    static Run read(Grid grid, String text) {
        String[] ends = text.split("-", 2);
        Cell one = grid.cell(ends[0]);
        Cell other = grid.cell(ends[ends.length - 1]);
        return one.column() + one.row() <= other.column() + other.row() ? new Run(one, other) : new Run(other, one);
    }

    String write(Grid grid) {
        return from.equals(to) ? grid.name(from) : grid.name(from) + "-" + grid.name(to);
    }

    /** Its ends in either order; a single cell is picked once. */
    List<List<String>> picks(Grid grid) {
        return from.equals(to)
                ? List.of(List.of(grid.name(from)))
                : List.of(List.of(grid.name(from), grid.name(to)), List.of(grid.name(to), grid.name(from)));
    }
}
