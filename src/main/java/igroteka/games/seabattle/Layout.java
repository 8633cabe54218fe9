package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;
import java.util.List;

/** One way for a whole fleet to stand: the secret of the game. */
record Layout(List<Ship> ships) {
    Layout {
        ships = List.copyOf(ships);
    }

    Bits squares() {
        Bits squares = Bits.EMPTY;
        for (Ship ship : ships) {
            squares = squares.or(ship.squares());
        }
        return squares;
    }

    Answer answer(Probe probe) {
        for (Ship ship : ships) {
            if (ship.squares().has(probe.square())) {
                return probe.hitBefore().with(probe.square()).hasAll(ship.squares()) ? Answer.SUNK : Answer.HIT;
            }
        }
        return Answer.MISS;
    }
}
