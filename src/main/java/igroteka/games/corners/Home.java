package igroteka.games.corners;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;

/** The shape in which White starts. Black's is the same, turned by 180°. */
enum Home {
    SQUARE,
    TRIANGLE,
    SINGLE,
    HALMA,
    /** The men of draughts. */
    ROWS;

    private boolean covers(Cell cell) {
        int far = Math.max(cell.column(), cell.row());
        return switch (this) {
            case SQUARE -> far < 3;
            case TRIANGLE -> depth(cell) < 4;
            case SINGLE -> far == 0;
            case HALMA -> far < 5 && depth(cell) < 6;
            case ROWS -> cell.dark() && cell.row() < 3;
        };
    }

    Bits squares(Grid grid) {
        return Bits.of(grid.cells().stream().filter(this::covers).mapToInt(grid::index));
    }

    /** How far a cell of the home is from its innermost part. */
    int depth(Cell cell) {
        return this == ROWS ? cell.row() : cell.column() + cell.row();
    }
}
