package igroteka.games.mills;

import igroteka.engine.Outcome;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Solved;
import igroteka.engine.solve.Value;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The first to complete a shape wins, and nothing is ever taken. */
final class SlidingRules extends PlacingRules implements Solved<Men, Move> {
    static final int LONGEST_ROW = 5;

    private static final int[] WORTH = {0, 1, 5, 20, 60, 0};
    private static final List<Optional<Outcome>> WINS = Stream.of(0, 1)
            .map(player -> Optional.of(Outcome.win(player, Message.of("mills.row-" + player))))
            .toList();

    private final Switches switches;
    private final SlidingTable.Key key;

    /**
     * How one such game differs from another on the same board.
     *
     * @param slides false where the game is drawn once every man is placed
     * @param placedWins whether a shape may be completed by placing
     * @param barred the points that are closed to the first move
     */
    record Switches(int pieces, boolean slides, boolean placedWins, long barred) {}

    SlidingRules(Board board, Switches switches) {
        super(board, switches.pieces());
        this.switches = switches;
        this.key = SlidingTable.Key.of(board, switches);
    }

    boolean slides() {
        return switches.slides();
    }

    @Override
    List<Message> explanation() {
        List<Message> rules = new ArrayList<>(List.of(Message.of("mills.rules-place", pieces)));
        if (switches.barred() != 0) {
            rules.add(Message.of("mills.barred", board.names(switches.barred())));
        }
        if (!switches.placedWins()) {
            rules.add(Message.of("mills.placed-shape"));
        }
        return rules;
    }

    @Override
    int impliedHand(long placed) {
        return Math.max(0, pieces - Long.bitCount(placed));
    }

    @Override
    Men accepted(Men men) {
        boolean inTurn = men.blackHand() - men.whiteHand() == men.mover() || men.whiteHand() + men.blackHand() == 0;
        if (men.force(0) != pieces || men.force(1) != pieces || !inTurn || board.holdsShape(men.own())) {
            throw new BadInput("mills.unreachable");
        }
        return super.accepted(men);
    }

    @Override
    Optional<Message> ban(Men men, long point) {
        if (men.occupied() == 0 && (point & switches.barred()) != 0) {
            return Optional.of(Message.of("mills.barred", board.names(switches.barred())));
        }
        return switches.placedWins() || !board.holdsShape(men.own() | point)
                ? Optional.empty()
                : Optional.of(Message.of("mills.placed-shape"));
    }

    @Override
    Prey prey(Men men, Move move) {
        return Prey.NONE;
    }

    @Override
    public Optional<Outcome> outcome(Men men) {
        if (board.holdsShape(men.enemy())) {
            return WINS.get(1 - men.mover());
        }
        return slides() || men.placing() ? blockade(men) : Optional.of(Outcome.draw(Message.of("mills.all-placed")));
    }

    @Override
    int strength(Men men, int player) {
        return promise(men, player, WORTH);
    }

    @Override
    public Optional<Value> value(Men men, Budget budget) {
        return SlidingTable.of(this, key).map(table -> table.value(men));
    }
}
