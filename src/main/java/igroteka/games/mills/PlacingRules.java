package igroteka.games.mills;

import igroteka.engine.Evaluated;
import igroteka.engine.Outcome;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Two players place their men on empty points and then move them. What a row brings is left to each game. */
abstract class PlacingRules implements Evaluated<Men, Move> {
    /** While each player has this many men, the positions that can follow are too many to list in the time of a move. */
    private static final int CROWD = 5;

    final Board board;
    final int pieces;

    /** What a move may take: so many men out of a set. */
    record Prey(long men, int count) {
        static final Prey NONE = new Prey(0, 0);
    }

    PlacingRules(Board board, int pieces) {
        if (2 * pieces >= Long.bitCount(board.all())) {
            throw new BadInput("mills.crowded", pieces, Long.bitCount(board.all()));
        }
        this.board = board;
        this.pieces = pieces;
    }

    abstract List<Message> explanation();

    /** Why the mover may not place a man on an empty point. */
    abstract Optional<Message> ban(Men men, long point);

    /** What a legal placing or step takes. */
    abstract Prey prey(Men men, Move move);

    /** The men in hand that a written position implies when it does not say. */
    int impliedHand(long placed) {
        return 0;
    }

    /** A written position as the rules keep it; one that they cannot use is refused. */
    Men accepted(Men men) {
        if (men.spent() != 0) {
            throw new BadInput("mills.no-spent");
        }
        return men;
    }

    /** The empty points to which the mover's man can go. */
    long reach(Men men, long from) {
        return board.steps(from) & ~men.occupied();
    }

    /** The complete shapes of a player that the picture traces. */
    List<Long> rows(Men men, int player) {
        return board.shapes().stream()
                .filter(shape -> (men.of(player) & shape) == shape)
                .toList();
    }

    /** Why a row that has just been made took nothing. */
    Message idleRow() {
        return Message.of("mills.idle-row");
    }

    /** Whether a player's shape would earn anything if it were completed. */
    boolean pays(Men men, int player, int shape) {
        return true;
    }

    @Override
    public Men start() {
        return new Men(0, 0, pieces, pieces, 0, 0);
    }

    @Override
    public int players() {
        return 2;
    }

    @Override
    public int mover(Men men) {
        return men.mover();
    }

    @Override
    public boolean repeats() {
        return true;
    }

    /** The empty points on which the mover may place a man. */
    long seats(Men men) {
        long seats = 0;
        for (long rest = board.all() & ~men.occupied(); rest != 0; rest &= rest - 1) {
            long point = Long.lowestOneBit(rest);
            seats |= ban(men, point).isEmpty() ? point : 0;
        }
        return seats;
    }

    boolean stuck(Men men) {
        if (men.placing()) {
            return seats(men) == 0;
        }
        for (long rest = men.own(); rest != 0; rest &= rest - 1) {
            if (reach(men, Long.lowestOneBit(rest)) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Captures come first. A player who is stuck, where that does not end the game, passes. */
    @Override
    public List<Move> moves(Men men) {
        List<Move> moves = new ArrayList<>();
        List<Move> quiet = new ArrayList<>();
        if (men.placing()) {
            addMoves(men, 0, seats(men), moves, quiet);
        } else {
            for (long rest = men.own(); rest != 0; rest &= rest - 1) {
                long from = Long.lowestOneBit(rest);
                addMoves(men, from, reach(men, from), moves, quiet);
            }
        }
        moves.addAll(quiet);
        return moves.isEmpty() ? List.of(Move.PASS) : moves;
    }

    private void addMoves(Men men, long from, long targets, List<Move> captures, List<Move> quiet) {
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            Move move = new Move(from, Long.lowestOneBit(rest), 0);
            Prey prey = prey(men, move);
            addCaptures(move, prey.men(), prey.count(), prey.count() == 0 ? quiet : captures);
        }
    }

    private static void addCaptures(Move move, long victims, int count, List<Move> moves) {
        if (count == 0) {
            moves.add(move);
            return;
        }
        for (long rest = victims; rest != 0; rest &= rest - 1) {
            addCaptures(move.taking(move.taken() | Long.lowestOneBit(rest)), rest & (rest - 1), count - 1, moves);
        }
    }

    @Override
    public Optional<Message> refusal(Men men, Move move) {
        if (move.equals(Move.PASS)) {
            return stuck(men) ? Optional.empty() : Optional.of(Message.of("mills.no-pass"));
        }
        if (men.placing() != move.places()) {
            return Optional.of(Message.of(men.placing() ? "mills.place-first" : "mills.pick-own"));
        }
        if ((move.from() & ~men.own()) != 0) {
            return Optional.of(Message.of("mills.not-own", board.names(move.from())));
        }
        if ((move.to() & men.occupied()) != 0) {
            return Optional.of(Message.of("mills.occupied", board.names(move.to())));
        }
        if (!move.places() && (reach(men, move.from()) & move.to()) == 0) {
            return Optional.of(Message.of("mills.too-far", board.names(move.from()), board.names(move.to())));
        }
        return (move.places() ? ban(men, move.to()) : Optional.<Message>empty()).or(() -> wrongCapture(men, move));
    }

    private Optional<Message> wrongCapture(Men men, Move move) {
        Prey prey = prey(men, move);
        if (Long.bitCount(move.taken()) == prey.count() && (move.taken() & ~prey.men()) == 0) {
            return Optional.empty();
        }
        return Optional.of(
                prey.count() == 0
                        ? Message.of("mills.no-capture")
                        : Message.of("mills.must-capture", prey.count(), board.names(prey.men())));
    }

    @Override
    public Men play(Men men, Move move) {
        return men.after(move);
    }

    /** The end of a game of captures, in which two men cannot make a row. */
    static Optional<Outcome> attrition(Men men) {
        for (int player = 0; player < 2; player++) {
            if (men.force(player) < 3) {
                return Optional.of(Outcome.win(1 - player, Message.of("mills.two-left-" + player)));
            }
        }
        return Optional.empty();
    }

    /** Whether a game of captures has a long way to go. */
    static boolean crowded(Men men) {
        return Math.min(men.force(0), men.force(1)) >= CROWD;
    }

    Optional<Outcome> blockade(Men men) {
        return stuck(men)
                ? Optional.of(Outcome.win(1 - men.mover(), Message.of("mills.stuck-" + men.mover())))
                : Optional.empty();
    }

    /** The worth of a player's shapes that no enemy spoils, given the worth of one with so many men in it. */
    int promise(Men men, int player, int[] worth) {
        int sum = 0;
        for (int number = 0; number < board.shapeCount(); number++) {
            long shape = board.shape(number);
            if ((shape & men.of(1 - player)) == 0 && pays(men, player, number)) {
                sum += worth[Long.bitCount(shape & men.of(player))];
            }
        }
        return sum;
    }

    /** How well one player stands, taken alone. */
    abstract int strength(Men men, int player);

    @Override
    public int evaluate(Men men) {
        return strength(men, men.mover()) - strength(men, 1 - men.mover());
    }
}
