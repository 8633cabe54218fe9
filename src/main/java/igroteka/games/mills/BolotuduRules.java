package igroteka.games.mills;

import igroteka.engine.Outcome;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Size;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;

/** Bolotudu: men are placed two a turn, and a step that makes a row of exactly three takes an enemy at its end. */
final class BolotuduRules extends PlacingRules {
    private static final int PIECES = 12;
    private static final int MAN = 100;
    private static final int[] WORTH = {0, 1, 7, 7};

    /** For each row of three, the points that would prolong it. */
    private final long[] ends;

    BolotuduRules() {
        super(Boards.upright(new Grid(new Size(6, 5))), PIECES);
        List<Long> rows = board.shapes();
        ends = rows.stream()
                .mapToLong(row -> rows.stream()
                        .filter(other -> Long.bitCount(other & row) == 2)
                        .reduce(0L, (sum, other) -> sum | (other & ~row)))
                .toArray();
    }

    @Override
    List<Message> explanation() {
        return List.of(
                Message.of("mills.rules-bolotudu-place", pieces),
                Message.of("mills.rules-bolotudu"),
                Message.of("mills.rules-bolotudu-end"));
    }

    @Override
    Optional<Message> ban(Men men, long point) {
        return board.holdsShape(men.own() | point) ? Optional.of(Message.of("mills.placed-three")) : Optional.empty();
    }

    @Override
    Prey prey(Men men, Move move) {
        long own = move.shift(men.own());
        long victims = 0;
        for (int row = 0; row < ends.length; row++) {
            long three = board.shape(row);
            if ((three & move.to()) != 0 && (own & (three | ends[row])) == three) {
                victims |= ends[row] & men.enemy();
            }
        }
        return victims == 0 ? Prey.NONE : new Prey(victims, 1);
    }

    @Override
    public Men play(Men men, Move move) {
        Men after = men.after(move);
        return move.places() && after.hand(men.mover()) % 2 == 1 ? after.withMover(men.mover()) : after;
    }

    @Override
    public Optional<Outcome> outcome(Men men) {
        return attrition(men);
    }

    @Override
    public boolean farFromEnd(Men men) {
        return crowded(men);
    }

    @Override
    int strength(Men men, int player) {
        return MAN * men.force(player) + promise(men, player, WORTH) + board.mobility(men.of(player), ~men.occupied());
    }
}
