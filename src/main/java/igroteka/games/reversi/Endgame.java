package igroteka.games.reversi;

import igroteka.engine.solve.Budget;
import java.util.Arrays;

/** An exact search to the end of the game. It tries first the moves that leave the other side fewest replies. */
final class Endgame {
    /** With more empty squares than this no budget would last. */
    static final int MOST_EMPTY = 22;

    /** With no more empty squares than this, ordering the moves costs more than it saves. */
    private static final int FEW_EMPTY = 5;

    /** What an ordered node costs, together with the unordered ones below it. */
    private static final int NODE_COST = 2;

    private static final long[] QUARTERS = {0x0F0F0F0FL, 0xF0F0F0F0L, 0x0F0F0F0FL << 32, 0xF0F0F0F0L << 32};

    private final Budget budget;

    /** For each number of empty squares, the moves being tried, as {@code rank * 64 + square}. */
    private final int[][] ranked = new int[MOST_EMPTY + 1][MOST_EMPTY];

    Endgame(Budget budget) {
        this.budget = budget;
    }

    /** Whether the side to move can finish at least so many discs ahead. */
    boolean secures(long own, long other, int margin) {
        int empty = Long.bitCount(~(own | other));
        if (empty > MOST_EMPTY) {
            throw new Budget.Exhausted();
        }
        if (empty == 0) {
            return Squares.margin(own, other) >= margin;
        }
        long moves = Squares.moves(own, other);
        if (moves == 0) {
            return Squares.moves(other, own) == 0
                    ? Squares.margin(own, other) >= margin
                    : !secures(other, own, 1 - margin);
        }
        if (empty <= FEW_EMPTY) {
            long odd = oddQuarters(~(own | other));
            return anySecures(own, other, moves & odd, margin) || anySecures(own, other, moves & ~odd, margin);
        }
        budget.spend(NODE_COST);
        int[] order = ranked[empty];
        int count = rank(own, other, moves, order);
        for (int i = 0; i < count; i++) {
            if (anySecures(own, other, 1L << (order[i] % Squares.COUNT), margin)) {
                return true;
            }
        }
        return false;
    }

    private boolean anySecures(long own, long other, long moves, int margin) {
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            long square = Long.lowestOneBit(rest);
            long flips = Squares.flips(own, other, square);
            if (!secures(other ^ flips, own | flips | square, 1 - margin)) {
                return true;
            }
        }
        return false;
    }

    private static int rank(long own, long other, long moves, int[] order) {
        int count = 0;
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            long square = Long.lowestOneBit(rest);
            long flips = Squares.flips(own, other, square);
            long replies = Squares.moves(other ^ flips, own | flips | square);
            int rank = 2 * (Long.bitCount(replies) + Long.bitCount(replies & Squares.CORNERS))
                    + ((square & Squares.CORNERS) == 0 ? 1 : 0);
            order[count++] = rank * Squares.COUNT + Long.numberOfTrailingZeros(square);
        }
        Arrays.sort(order, 0, count);
        return count;
    }

    /** Whoever starts in a region with an odd number of empty squares is likely to finish it. */
    private static long oddQuarters(long empty) {
        long odd = 0;
        for (long quarter : QUARTERS) {
            odd |= Long.bitCount(empty & quarter) % 2 == 1 ? quarter : 0;
        }
        return odd;
    }
}
