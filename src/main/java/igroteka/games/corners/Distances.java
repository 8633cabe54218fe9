package igroteka.games.corners;

import igroteka.engine.geometry.Bits;
import igroteka.engine.solve.Budget;
import java.util.OptionalInt;
import java.util.function.IntPredicate;

/** The fewest moves from every placement of a few like pieces to one goal: moves can be undone, so it spreads from there. */
final class Distances {
    /** Four pieces have 635,376 placements on a chessboard. */
    static final int MOST_PIECES = 4;

    private static final int PLACEMENTS_PER_NODE = 64;

    private final Field field;

    /** Binomial coefficients, by which a placement is numbered. */
    private final int[][] choose;

    /** The distance plus one, or zero where the goal is out of reach. */
    private final byte[] moves;

    Distances(Field field, Bits goal, Budget budget) {
        this.field = field;
        this.choose = new int[field.area() + 1][goal.size() + 1];
        for (int n = 0; n < choose.length; n++) {
            choose[n][0] = 1;
            for (int k = 1; n > 0 && k <= goal.size(); k++) {
                choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
            }
        }
        this.moves = new byte[choose[field.area()][goal.size()]];
        spread(mask(goal), budget);
    }

    OptionalInt from(Bits pieces) {
        int entry = moves[number(mask(pieces))];
        return entry == 0 ? OptionalInt.empty() : OptionalInt.of(entry - 1);
    }

    private void spread(long goal, Budget budget) {
        long[] queue = new long[moves.length];
        int[] found = new int[field.area()];
        queue[0] = goal;
        moves[number(goal)] = 1;
        int queued = 1;
        for (int taken = 0; taken < queued; taken++) {
            budget.spend(taken % PLACEMENTS_PER_NODE == 0 ? 1 : 0);
            long pieces = queue[taken];
            byte further = (byte) (moves[number(pieces)] + 1);
            IntPredicate occupied = square -> (pieces >> square & 1) != 0;
            for (long rest = pieces; rest != 0; rest &= rest - 1) {
                int count = field.reach(occupied, Long.numberOfTrailingZeros(rest), found);
                for (int i = 1; i < count; i++) {
                    long next = (pieces ^ Long.lowestOneBit(rest)) | 1L << found[i];
                    int number = number(next);
                    if (moves[number] == 0) {
                        moves[number] = further;
                        queue[queued++] = next;
                    }
                }
            }
        }
    }

    private static long mask(Bits squares) {
        return squares.stream().mapToLong(square -> 1L << square).sum();
    }

    private int number(long pieces) {
        int number = 0;
        int count = 0;
        for (long rest = pieces; rest != 0; rest &= rest - 1) {
            number += choose[Long.numberOfTrailingZeros(rest)][++count];
        }
        return number;
    }
}
