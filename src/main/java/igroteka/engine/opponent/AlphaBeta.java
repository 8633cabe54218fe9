package igroteka.engine.opponent;

import igroteka.engine.Evaluated;
import igroteka.engine.Outcome;
import igroteka.engine.solve.Budget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Alpha-beta search that deepens until its budget ends. */
final class AlphaBeta<P, M> {
    private static final int WIN = 100_000_000;
    private static final int DEEPEST = 64;

    private final Evaluated<P, M> rules;
    private final Budget budget;

    /** The best move of each position at the last depth; trying it first makes the next depth cheap. */
    private final Map<P, M> bestMoves = new HashMap<>();

    AlphaBeta(Evaluated<P, M> rules, Budget budget) {
        this.rules = rules;
        this.budget = budget;
    }

    M best(P position, List<M> moves, int deepest) {
        for (int depth = 1; depth <= Math.min(deepest, DEEPEST); depth++) {
            int plies = depth;
            Optional<Integer> score = Budget.attempt(() -> search(position, moves, plies, -2 * WIN, 2 * WIN));
            if (score.isEmpty() || Math.abs(score.get()) >= WIN) {
                break;
            }
        }
        return bestMoves.containsKey(position) && moves.contains(bestMoves.get(position))
                ? bestMoves.get(position)
                : moves.get(0);
    }

    private int search(P position, List<M> moves, int depth, int floor, int ceiling) {
        List<M> ordered = new ArrayList<>(moves);
        M first = bestMoves.get(position);
        if (first != null && ordered.remove(first)) {
            ordered.add(0, first);
        }
        int best = floor;
        M bestMove = ordered.get(0);
        for (M move : ordered) {
            int score = score(rules.play(position, move), rules.mover(position), depth - 1, best, ceiling);
            if (score > best) {
                best = score;
                bestMove = move;
            }
            if (best >= ceiling) {
                break;
            }
        }
        bestMoves.put(position, bestMove);
        return best;
    }

    /** The worth of a position to a player who may or may not be the one to move in it. */
    private int score(P position, int player, int depth, int floor, int ceiling) {
        budget.spend();
        Optional<Outcome> outcome = rules.outcome(position);
        if (outcome.isPresent()) {
            int lead = outcome.get().lead(player);
            return Integer.signum(lead) * (WIN + depth) + lead * DEEPEST;
        }
        boolean own = rules.mover(position) == player;
        if (depth == 0) {
            return own ? rules.evaluate(position) : -rules.evaluate(position);
        }
        List<M> moves = rules.candidates(position);
        return own ? search(position, moves, depth, floor, ceiling) : -search(position, moves, depth, -ceiling, -floor);
    }
}
