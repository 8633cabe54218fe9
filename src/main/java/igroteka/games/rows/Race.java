package igroteka.games.rows;

import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Decides exactly whether the attacker can force a row of their own before the defender has one. */
final class Race {
    private static final int MEMO_LIMIT = 500_000;

    private record State(long attacking, long defending, long free, int moves) {}

    private final LiveRows live;
    private final Sign attacker;
    private final boolean attackerMoves;
    private final Map<State, Boolean> memo = new HashMap<>();

    Race(LiveRows live, Sign attacker, int mover) {
        this.live = live;
        this.attacker = attacker;
        this.attackerMoves = mover == attacker.player();
    }

    /** Whether the attacker completes a row within so many of their own moves. */
    boolean won(int moves, Budget budget) {
        return attackerMoves
                ? attack(live.of(attacker), live.of(attacker.other()), -1L, moves, false, budget)
                : defend(live.of(attacker), live.of(attacker.other()), -1L, moves, false, budget);
    }

    /** If {@code byThreats}, only moves that must be answered at once are tried. */
    private boolean attack(long attacking, long defending, long free, int moves, boolean byThreats, Budget budget) {
        budget.spend();
        if (moves > 0 && live.lacking(attacking, free, 1) != 0) {
            return true;
        }
        long blocks = live.lacking(defending, free, 1);
        if (moves < 2 || Long.bitCount(blocks) > 1) {
            return false;
        }
        if (byThreats || moves == 2) {
            for (long left = live.lacking(attacking, free, 2) & (blocks == 0 ? -1L : blocks);
                    left != 0;
                    left &= left - 1) {
                if (after(LiveRows.first(left), attacking, defending, free, moves, true, budget)) {
                    return true;
                }
            }
            return false;
        }
        if (blocks != 0) {
            return after(LiveRows.first(blocks), attacking, defending, free, moves, false, budget);
        }
        return choose(new State(attacking, defending, free & live.cells(attacking | defending), moves), budget);
    }

    private boolean choose(State state, Budget budget) {
        Boolean known = memo.get(state);
        if (known != null) {
            return known;
        }
        boolean won = false;
        if (!hopeless(state)) {
            won = attack(state.attacking, state.defending, state.free, state.moves, true, budget);
            int[] choices = won ? new int[0] : choices(state.attacking, state.defending, state.free, budget);
            for (int i = 0; i < choices.length && !won; i++) {
                won = after(choices[i], state.attacking, state.defending, state.free, state.moves, false, budget);
            }
        }
        if (memo.size() > MEMO_LIMIT) {
            memo.clear();
        }
        memo.put(state, won);
        return won;
    }

    private boolean after(
            int cell, long attacking, long defending, long free, int moves, boolean byThreats, Budget budget) {
        int rest = moves == Aim.UNLIMITED ? moves : moves - 1;
        return defend(attacking, defending & ~live.through(cell), free & ~(1L << cell), rest, byThreats, budget);
    }

    private boolean defend(long attacking, long defending, long free, int moves, boolean byThreats, Budget budget) {
        if (moves == 0 || attacking == 0 || live.lacking(defending, free, 1) != 0) {
            return false;
        }
        long threats = live.lacking(attacking, free, 1);
        if (Long.bitCount(threats) > 1) {
            return true;
        }
        for (int cell :
                threats != 0 ? new int[] {LiveRows.first(threats)} : choices(attacking, defending, free, budget)) {
            if (!attack(attacking & ~live.through(cell), defending, free & ~(1L << cell), moves, byThreats, budget)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Whether the defender stops every row without a search. Two cells that lie on the same rows are a pair, which
     * guards those rows. The other rows fall to the Erdős–Selfridge theorem: the defender holds if the sum of 2⁻ⁿ,
     * where n is what a row lacks, is less than a half.
     */
    private boolean hopeless(State state) {
        long rows = 0;
        for (long left = state.attacking; left != 0; left &= left - 1) {
            rows |= Long.bitCount(live.row(LiveRows.first(left)) & state.free) <= state.moves
                    ? Long.lowestOneBit(left)
                    : 0;
        }
        for (long before = 0; before != rows; ) {
            before = rows;
            for (long left = live.cells(rows) & state.free; left != 0; left &= left - 1) {
                long own = live.through(LiveRows.first(left)) & rows;
                long mates = own == 0 ? 0 : live.row(LiveRows.first(own)) & left & left - 1;
                for (; mates != 0; mates &= mates - 1) {
                    if ((live.through(LiveRows.first(mates)) & rows) == own) {
                        rows &= ~own;
                        break;
                    }
                }
            }
        }
        return live.weight(rows, state.free) < LiveRows.FULL_WEIGHT / 2;
    }

    /** The free cells, weightiest first, less those whose live rows all pass through an earlier one. */
    private int[] choices(long attacking, long defending, long free, Budget budget) {
        budget.spend();
        long rows = attacking | defending;
        int[] ranked = LiveRows.ranked(
                live.cells(rows) & free,
                cell -> 2 * live.weight(attacking & live.through(cell), free)
                        + live.weight(defending & live.through(cell), free));
        int kept = 0;
        for (int cell : ranked) {
            int earlier = 0;
            while (earlier < kept && (live.through(cell) & rows & ~live.through(ranked[earlier])) != 0) {
                earlier++;
            }
            if (earlier == kept) {
                ranked[kept++] = cell;
            }
        }
        return Arrays.copyOf(ranked, kept);
    }
}
