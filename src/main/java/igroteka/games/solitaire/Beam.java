package igroteka.games.solitaire;

import igroteka.engine.solve.Budget;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * Solves peg solitaire jump by jump, keeping at each step only the most compact positions. A narrow beam finds most
 * solutions at once. One that fails is widened, and a beam that never had to drop a position has proved that there is
 * no solution.
 */
final class Beam {
    private static final int FIRST_WIDTH = 32;
    private static final int WIDENING = 8;

    /** A wider beam would not fit in memory. */
    private static final int GREATEST_WIDTH = 200_000;

    private static final int NODES_PER_POSITION = 3;

    /** An entry of the beam is one word, so that sorting orders it: its spread, then its pegs, then its first jump. */
    private static final int JUMP_BITS = 7;

    private static final int SPREAD_SHIFT = JUMP_BITS + Cross.HOLES;

    private final List<Leap> jumps = Cross.holes(Cross.ALL)
            .boxed()
            .flatMap(to -> Leap.jumps(Cross.ALL ^ Cross.bit(to), 1).stream())
            .toList();
    private final long[] touched =
            jumps.stream().mapToLong(jump -> jump.ends() | jump.over()).toArray();
    private final long[] needed = jumps.stream()
            .mapToLong(jump -> Cross.bit(jump.from()) | jump.over())
            .toArray();
    private final int[] columns = Cross.holes(Cross.ALL).map(Cross::column).toArray();
    private final int[] rows = Cross.holes(Cross.ALL).map(Cross::row).toArray();

    /** The first jump of a way from two or more pegs to one in a wanted hole, or nothing if there is no way. */
    Optional<Leap> firstJump(long pegs, long wanted, Budget budget) {
        long finishes = wanted & Colouring.finishes(pegs);
        if (finishes == 0) {
            return Optional.empty();
        }
        long anchor = Long.bitCount(finishes) == 1 ? finishes : 0;
        for (int width = FIRST_WIDTH; width <= GREATEST_WIDTH; width *= WIDENING) {
            long[] beam = {pegs << JUMP_BITS};
            boolean whole = true;
            for (int left = Long.bitCount(pegs); left > 1; left--) {
                long[] next = advance(beam, left == Long.bitCount(pegs), anchor, budget);
                whole &= next.length <= width;
                beam = Arrays.copyOf(next, Math.min(next.length, width));
            }
            Optional<Leap> first = LongStream.of(beam)
                    .filter(entry -> (pegs(entry) & finishes) != 0)
                    .mapToObj(entry -> jumps.get(firstJump(entry)))
                    .findFirst();
            if (first.isPresent() || whole) {
                return first;
            }
        }
        throw new Budget.Exhausted();
    }

    private static long pegs(long entry) {
        return (entry >>> JUMP_BITS) & Cross.ALL;
    }

    private static int firstJump(long entry) {
        return (int) (entry & ((1 << JUMP_BITS) - 1));
    }

    /** The different positions one jump on, the most compact first. */
    private long[] advance(long[] beam, boolean atStart, long anchor, Budget budget) {
        LongStream.Builder children = LongStream.builder();
        for (long entry : beam) {
            budget.spend(NODES_PER_POSITION);
            long pegs = pegs(entry);
            for (int jump = 0; jump < touched.length; jump++) {
                if ((pegs & touched[jump]) == needed[jump]) {
                    long after = pegs ^ touched[jump];
                    children.add((spread(after | anchor) << SPREAD_SHIFT)
                            | (after << JUMP_BITS)
                            | (atStart ? jump : firstJump(entry)));
                }
            }
        }
        long[] sorted = children.build().toArray();
        Arrays.sort(sorted);
        int kept = 0;
        for (long entry : sorted) {
            if (kept == 0 || pegs(entry) != pegs(sorted[kept - 1])) {
                sorted[kept++] = entry;
            }
        }
        return Arrays.copyOf(sorted, kept);
    }

    /** The sum of the squared distances between all pairs of pegs. */
    private long spread(long pegs) {
        int across = 0;
        int up = 0;
        int squares = 0;
        for (long rest = pegs; rest != 0; rest &= rest - 1) {
            int hole = Long.numberOfTrailingZeros(rest);
            across += columns[hole];
            up += rows[hole];
            squares += columns[hole] * columns[hole] + rows[hole] * rows[hole];
        }
        return (long) Long.bitCount(pegs) * squares - (long) across * across - (long) up * up;
    }
}
