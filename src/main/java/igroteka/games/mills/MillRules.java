package igroteka.games.mills;

import igroteka.engine.Conditioned;
import igroteka.engine.Outcome;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;

/**
 * The mill by the rules of Gik's book: each new line takes any enemy man, even from a mill, and a line pays a player
 * only once.
 */
final class MillRules extends PlacingRules implements Conditioned<Men, Move> {
    private static final int FLYING_FORCE = 3;
    private static final int MAN = 100;
    private static final int[] WORTH = {0, 3, 16, 0};

    MillRules(Board board, int pieces) {
        super(board, pieces);
    }

    @Override
    List<Message> explanation() {
        return List.of(
                Message.of("mills.rules-place", pieces),
                Message.of("mills.rules-mill-steps"),
                Message.of("mills.rules-mill"),
                Message.of("mills.rules-mill-end"));
    }

    /** The lines that some men fill, a bit for each. */
    private int filled(long men) {
        int lines = 0;
        for (int line = 0; line < board.shapeCount(); line++) {
            lines |= (board.shape(line) & ~men) == 0 ? 1 << line : 0;
        }
        return lines;
    }

    /** A mill that stands on the board has been paid for. */
    @Override
    Men accepted(Men men) {
        return men.spending(0, filled(men.white())).spending(1, filled(men.black()));
    }

    @Override
    boolean pays(Men men, int player, int shape) {
        return (men.spentBy(player) & (1 << shape)) == 0;
    }

    @Override
    Message idleRow() {
        return Message.of("mills.idle-mill");
    }

    @Override
    Optional<Message> ban(Men men, long point) {
        return Optional.empty();
    }

    @Override
    long reach(Men men, long from) {
        return men.force(men.mover()) == FLYING_FORCE ? board.all() & ~men.occupied() : super.reach(men, from);
    }

    @Override
    Prey prey(Men men, Move move) {
        int mills = Integer.bitCount(filled(move.shift(men.own())) & ~men.spentBy(men.mover()));
        return mills == 0 ? Prey.NONE : new Prey(men.enemy(), Math.min(mills, Long.bitCount(men.enemy())));
    }

    @Override
    public Men play(Men men, Move move) {
        return men.after(move).spending(men.mover(), filled(move.shift(men.own())));
    }

    @Override
    public Optional<Outcome> outcome(Men men) {
        return attrition(men).or(() -> blockade(men));
    }

    @Override
    public boolean farFromEnd(Men men) {
        return crowded(men);
    }

    @Override
    int strength(Men men, int player) {
        return MAN * men.force(player)
                + promise(men, player, WORTH)
                + 2 * board.mobility(men.of(player), ~men.occupied());
    }

    @Override
    public List<String> conditions() {
        return List.of("mill");
    }

    /** Whether the side has ever closed a mill. */
    @Override
    public boolean holds(String condition, Men men, int side) {
        return men.spentBy(side) != 0;
    }
}
