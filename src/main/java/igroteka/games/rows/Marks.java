package igroteka.games.rows;

import igroteka.engine.geometry.Bits;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A position.
 *
 * @param holes the cells that are cut out of the board
 */
record Marks(Bits crosses, Bits noughts, Bits holes, int mover) {
    static final Comparator<Marks> ORDER =
            Comparator.comparing(Marks::crosses).thenComparing(Marks::noughts).thenComparing(Marks::holes);

    static Marks empty(int mover) {
        return new Marks(Bits.EMPTY, Bits.EMPTY, Bits.EMPTY, mover);
    }

    Bits of(Sign sign) {
        return sign == Sign.CROSS ? crosses : noughts;
    }

    Optional<Sign> at(int cell) {
        return Stream.of(Sign.values()).filter(sign -> of(sign).has(cell)).findFirst();
    }

    boolean free(int cell) {
        return !crosses.has(cell) && !noughts.has(cell) && !holes.has(cell);
    }

    int count() {
        return crosses.size() + noughts.size();
    }

    Marks with(Move move, int next) {
        return move.sign() == Sign.CROSS
                ? new Marks(crosses.with(move.cell()), noughts, holes, next)
                : new Marks(crosses, noughts.with(move.cell()), holes, next);
    }

    Marks withMover(int player) {
        return new Marks(crosses, noughts, holes, player);
    }
}
