package igroteka.games.chess;

import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;

/**
 * Proves or refutes an orthodox problem. The attacker tries first the moves that leave fewest replies, which are
 * mostly checks; the defender tries first the move that last refuted something at the same depth.
 */
final class MateSearch {
    /** About 50 MB. Past it the memo starts afresh, which costs time and not truth. */
    private static final int MEMO_LIMIT = 300_000;

    private static final int KILLERS = 64;
    private static final int NONE = -1;

    /** What the attacker wants, under the names of the conditions. */
    enum End {
        MATE,
        STALEMATE,
        MATED
    }

    /**
     * A search that leaves moves out, and so can prove but not refute.
     *
     * @param replies how many replies an attacking move may leave
     * @param freeMoves in so many last moves the attacker may play anything
     */
    record Width(int replies, int freeMoves) {
        static final Width FULL = new Width(Integer.MAX_VALUE, 0);
    }

    private static final class Known {
        private int provedIn = Integer.MAX_VALUE;
        private int refutedIn;
        private int key = NONE;
    }

    private final End end;
    private final boolean helped;
    private final Width width;
    private final Budget budget;
    private final Map<Bitboards, Known> memo = new HashMap<>();
    private final int[] killers = new int[KILLERS];

    /** The move with which the mover got their way in the position last decided. */
    private int decisive = NONE;

    MateSearch(End end, boolean helped, Width width, Budget budget) {
        this.end = end;
        this.helped = helped;
        this.width = width;
        this.budget = budget;
    }

    /** Whether the attacker gets there in so many moves; the position is not over. */
    Prospect<Move> within(Bitboards position, boolean attacking, int moves) {
        decisive = NONE;
        boolean proved = attacking ? moves > 0 && attack(position, moves) : defend(position, moves);
        Prospect<Move> prospect = Prospect.of(proved);
        return proved == (attacking || helped) && decisive != NONE ? prospect.by(Bitboards.unpack(decisive)) : prospect;
    }

    /** The same, with the length of the shortest solution. */
    Prospect<Move> shortest(Bitboards position, boolean attacking, int moves) {
        for (int limit = 0; ; limit++) {
            budget.spend();
            Prospect<Move> prospect = within(position, attacking, limit);
            if (prospect.reachable()) {
                int plies = 2 * limit - (attacking ? 1 : 0) + (end == End.MATED ? 1 : 0);
                return new Prospect<>(true, OptionalInt.of(plies), prospect.move());
            }
            if (limit >= moves) {
                return prospect;
            }
        }
    }

    private boolean attack(Bitboards position, int moves) {
        if (moves == 1 && end != End.MATED) {
            return finish(position);
        }
        if (memo.size() > MEMO_LIMIT) {
            memo.clear();
        }
        Known known = memo.computeIfAbsent(position, any -> new Known());
        if (moves < known.provedIn && moves > known.refutedIn) {
            int key = key(position, moves);
            if (key == NONE) {
                known.refutedIn = Math.max(known.refutedIn, moves);
                return false;
            }
            known.provedIn = Math.min(known.provedIn, moves);
            known.key = key;
        }
        decisive = known.key;
        return moves >= known.provedIn;
    }

    private int key(Bitboards position, int moves) {
        int[] tries = Generator.list(position);
        budget.spend(1 + tries.length / 8);
        for (int i = 0; i < tries.length; i++) {
            tries[i] |= Generator.count(position.play(tries[i])) << 16;
        }
        Arrays.sort(tries);
        for (int ranked : tries) {
            if (moves > width.freeMoves() && ranked >>> 16 > width.replies()) {
                break;
            }
            if (defend(position.play(ranked & 0xFFFF), moves - 1)) {
                return ranked & 0xFFFF;
            }
        }
        return NONE;
    }

    private boolean finish(Bitboards position) {
        budget.spend();
        for (int move : Generator.list(position)) {
            Bitboards after = position.play(move);
            if (after.exposed(true) == (end == End.MATE) && Generator.count(after) == 0) {
                decisive = move;
                return true;
            }
        }
        return false;
    }

    private boolean defend(Bitboards position, int moves) {
        int[] replies = Generator.list(position);
        if (replies.length == 0) {
            return end != End.MATED && position.exposed(true) == (end == End.MATE);
        }
        int killer = killers[moves % KILLERS];
        for (int i = 1; i < replies.length; i++) {
            if (replies[i] == killer) {
                replies[i] = replies[0];
                replies[0] = killer;
            }
        }
        for (int reply : replies) {
            Bitboards after = position.play(reply);
            boolean kept = (end == End.MATED && after.exposed(true) && Generator.count(after) == 0)
                    || (moves > 0 && attack(after, moves));
            if (kept == helped) {
                killers[moves % KILLERS] = reply;
                decisive = reply;
                return helped;
            }
        }
        return !helped;
    }
}
