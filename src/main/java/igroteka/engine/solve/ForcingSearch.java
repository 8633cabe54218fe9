package igroteka.engine.solve;

import igroteka.engine.Guessing;
import igroteka.engine.Listed;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Exhaustive search with a memo: the aim can be forced if some move of its side keeps it and no move of another side
 * spoils it. Without a limit on moves it suits only games that cannot repeat.
 */
final class ForcingSearch<P, M> {
    /** About 100 MB of small positions. Past it the memo starts afresh, which costs time and not truth. */
    private static final int MEMO_LIMIT = 800_000;

    /** What a limit counts. */
    enum Counting {
        OWN_MOVES,
        PLIES
    }

    /** Ease is the limit, negated for a defensive aim. The aim is reachable from one ease up, and not from another down. */
    private static final class Known {
        private int reachableFrom = Integer.MAX_VALUE;
        private int unreachableUpTo = Integer.MIN_VALUE;
    }

    private final Subject<P, M> subject;
    private final Listed<P, M> rules;
    private final Aim aim;
    private final Counting counting;
    private final Budget budget;
    private final Map<P, Known> memo = new HashMap<>();

    ForcingSearch(Subject<P, M> subject, Aim aim, Counting counting, Budget budget) {
        this.subject = subject;
        this.rules = subject.rules();
        this.aim = aim;
        this.counting = counting;
        this.budget = budget;
    }

    /** Decides a position in which the aim is still open. */
    Prospect<M> prospect(P position, int limit) {
        boolean own = rules.mover(position) == aim.side();
        boolean counted = own || counting == Counting.PLIES;
        if (counted && limit == 0) {
            return Prospect.of(aim.defensive());
        }
        int rest = counted && limit != Aim.UNLIMITED ? limit - 1 : limit;
        boolean wanted = own || aim.helped();
        for (M move : subject.orderedMoves(position)) {
            if (keeps(position, move, rest) == wanted) {
                return Prospect.<M>of(wanted).by(move);
            }
        }
        return Prospect.of(!wanted);
    }

    private boolean keeps(P position, M move, int limit) {
        if (!(rules instanceof Guessing<P, M> guessing)) {
            return reachable(rules.play(position, move), limit);
        }
        return guessing.answers(position, move).stream()
                .allMatch(answered -> reachable(rules.play(position, answered), limit));
    }

    private boolean reachable(P position, int limit) {
        budget.spend();
        Standing standing = aim.standing(rules, position);
        if (standing != Standing.OPEN) {
            return standing == Standing.REACHED;
        }
        if (limit == 0 && (counting == Counting.PLIES || rules.mover(position) == aim.side())) {
            return aim.defensive();
        }
        if (memo.size() > MEMO_LIMIT) {
            memo.clear();
        }
        Known known = memo.computeIfAbsent(subject.key(position, aim), key -> new Known());
        int ease = aim.defensive() ? -limit : limit;
        if (ease >= known.reachableFrom || ease <= known.unreachableUpTo) {
            return ease >= known.reachableFrom;
        }
        boolean reachable = shortcut(position, limit)
                .orElseGet(() -> prospect(position, limit).reachable());
        if (reachable) {
            known.reachableFrom = Math.min(known.reachableFrom, ease);
        } else {
            known.unreachableUpTo = Math.max(known.unreachableUpTo, ease);
        }
        return reachable;
    }

    private Optional<Boolean> shortcut(P position, int limit) {
        if (counting == Counting.OWN_MOVES) {
            return subject.shortcut(position, aim, limit, budget).map(Prospect::reachable);
        }
        return subject.shortcut(position, aim, Aim.UNLIMITED, budget)
                .filter(prospect -> !prospect.reachable() || prospect.plies().isPresent())
                .map(prospect -> prospect.reachable() && prospect.plies().getAsInt() <= limit);
    }
}
