package igroteka.games.renju;

import igroteka.engine.geometry.Cell;
import java.util.Optional;

/** A stone put on a point, or a pass. */
record Move(Optional<Cell> point) {
    static final Move PASS = new Move(Optional.empty());

    static Move at(Cell point) {
        return new Move(Optional.of(point));
    }
}
