package igroteka.games.chess;

import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Decides a direct mate on any board, where no twist changes the play. For the last move only possible checks are
 * tried, and the defender begins with his checks and the reply that last saved him.
 */
final class Siege {
    private static final int LONGEST = 6;
    private static final int MEMO_LIMIT = 100_000;
    private static final int NODES_PER_POSITION = 10;

    private final VariantRules rules;
    private final Budget budget;

    /** For each position with the attacker to move, the most moves that are known not to be enough. */
    private final Map<Position, Integer> refuted = new HashMap<>();

    private final Move[] saviours = new Move[LONGEST + 1];

    private Siege(VariantRules rules, Budget budget) {
        this.rules = rules;
        this.budget = budget;
        Arrays.fill(saviours, Move.PASS);
    }

    /** The answer, if the aim is such a mate. */
    static Optional<Prospect<Move>> prospect(VariantRules rules, Position position, Aim aim, int moves, Budget budget) {
        boolean applies = aim.equals(new Aim.Reach(aim.side(), "mate", false))
                && moves <= LONGEST
                && rules.variant().twists().stream().allMatch(Twist::onlyScores);
        return applies
                ? Optional.of(new Siege(rules, budget).shortest(position, position.turn() == aim.side(), moves))
                : Optional.empty();
    }

    private Prospect<Move> shortest(Position position, boolean attacking, int moves) {
        for (int limit = 1; limit <= moves; limit++) {
            Optional<Move> key = attacking ? key(position, limit) : Optional.empty();
            if (key.isPresent()) {
                return Prospect.<Move>in(2 * limit - 1).by(key.get());
            }
            if (!attacking && falls(position, limit)) {
                return Prospect.in(2 * limit);
            }
        }
        Prospect<Move> held = Prospect.of(false);
        return attacking || saviours[moves].equals(Move.PASS) ? held : held.by(saviours[moves]);
    }

    private Optional<Move> key(Position position, int moves) {
        if (refuted.getOrDefault(position, 0) >= moves) {
            return Optional.empty();
        }
        Optional<Move> quicker = key(position, moves - 1);
        if (quicker.isPresent()) {
            return quicker;
        }
        budget.spend(NODES_PER_POSITION);
        for (Move move : moves == 1 ? possibleChecks(position) : rules.attempts(position)) {
            Position after = rules.play(position, move);
            boolean wins = moves == 1
                    ? rules.inCheck(after) && mated(after) && rules.safe(position, move)
                    : rules.safe(position, move) && falls(after, moves - 1);
            if (wins) {
                return Optional.of(move);
            }
        }
        if (refuted.size() > MEMO_LIMIT) {
            refuted.clear();
        }
        refuted.put(position, moves);
        return Optional.empty();
    }

    /** Most checks are met by a step of the king, so those are tried before the other men's moves are listed. */
    private boolean mated(Position checked) {
        int king = checked.men().indexOf(Position.man('K', checked.turn()));
        return (king < 0
                        || rules.reach().destinations(checked, king).stream()
                                .noneMatch(to -> rules.safe(checked, Move.of(king, to))))
                && rules.stuck(checked);
    }

    /** Whether the defender, who is to move, is mated already or within so many moves. */
    private boolean falls(Position position, int moves) {
        List<Move> replies = rules.attempts(position);
        if (replies.remove(saviours[moves])) {
            replies.add(0, saviours[moves]);
        }
        if (moves > 1) {
            List<Move> checks = possibleChecks(position).stream()
                    .filter(reply -> rules.inCheck(rules.play(position, reply)))
                    .toList();
            replies.removeAll(checks);
            replies.addAll(0, checks);
        }
        boolean moved = false;
        for (Move reply : replies) {
            if (rules.safe(position, reply)) {
                moved = true;
                if (key(rules.play(position, reply), moves).isEmpty()) {
                    saviours[moves] = reply;
                    return false;
                }
            }
        }
        return moved || rules.inCheck(position);
    }

    /** Leaves out the ordinary moves that neither aim a man at a king nor touch a route by which another is aimed. */
    private List<Move> possibleChecks(Position position) {
        List<Move> moves = rules.attempts(position);
        int[] kings = position.cells(1 - position.turn())
                .filter(cell -> rules.royal(position, cell))
                .toArray();
        if (kings.length != 1
                || !position.passing().crossed().isEmpty()
                || rules.reach().attacked(position, kings[0], position.turn())) {
            return moves;
        }
        BitSet aimed = new BitSet();
        position.cells(position.turn())
                .forEach(cell -> rules.reach().markApproaches(position.at(cell), cell, kings[0], aimed));
        moves.removeIf(move -> move.kind() == Move.Kind.PLAIN
                && !move.promotes()
                && !aimed.get(move.from())
                && !aimed.get(move.to())
                && !rules.reach().covers(position.at(move.from()), move.to(), kings[0]));
        return moves;
    }
}
