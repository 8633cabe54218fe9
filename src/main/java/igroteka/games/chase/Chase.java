package igroteka.games.chase;

import igroteka.engine.geometry.Cell;
import java.util.List;

/**
 * A position of cat and mouse.
 *
 * @param mouse where the mouse is, or the square that it has jumped from
 * @param cats are alike, so they are kept in one order; several may share a square
 */
record Chase(Cell mouse, List<Cell> cats, Turn turn) {
    Chase {
        cats = ChaseMove.inOrder(cats);
    }

    boolean caught() {
        return cats.contains(mouse);
    }

    /** Whether two cats stand on one diagonal with the mouse between them. */
    boolean pincered() {
        return cats.stream().anyMatch(one -> cats.stream().anyMatch(other -> opposite(one, other)));
    }

    private boolean opposite(Cell one, Cell other) {
        return onDiagonal(one)
                && onDiagonal(other)
                && (one.column() - mouse.column()) * (other.column() - mouse.column()) < 0
                && (one.row() - mouse.row()) * (other.row() - mouse.row()) < 0;
    }

    private boolean onDiagonal(Cell cat) {
        return Math.abs(cat.column() - mouse.column()) == Math.abs(cat.row() - mouse.row());
    }
}
