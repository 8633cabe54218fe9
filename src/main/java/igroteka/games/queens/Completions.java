package igroteka.games.queens;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Symmetry;
import igroteka.engine.solve.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * The ways to finish a peaceful placement, by backtracking file after file. A set of ranks is a bit mask, and each
 * diagonal's mask shifts by one rank from a file to the next.
 */
final class Completions {
    static final int LARGEST_BOARD = 14;

    /** A step here is a few machine instructions, so many of them make one node of a budget. */
    private static final int STEPS_PER_NODE = 64;

    private final Grid grid;
    private final Budget budget;

    /** For each file, the ranks that the given queens leave open. */
    private final int[] open;

    private final int[] chosen;
    private long steps;
    private long found;

    Completions(Grid grid, Bits queens, Budget budget) {
        this.grid = grid;
        this.budget = budget;
        this.chosen = new int[grid.columns()];
        this.open = new int[grid.columns()];
        Arrays.fill(open, (1 << grid.rows()) - 1);
        for (Cell queen : grid.cells(queens)) {
            int rank = 1 << queen.row();
            for (int file = 0; file < open.length; file++) {
                int distance = Math.abs(file - queen.column());
                open[file] &= distance == 0 ? rank : ~(rank | rank << distance | rank >> distance);
            }
        }
    }

    long count() {
        visit(() -> true);
        return found;
    }

    /** The first so many boards, by their ranks read from file a onwards. */
    List<Bits> first(int most) {
        List<Bits> boards = new ArrayList<>();
        visit(() -> boards.add(board()) && boards.size() < most);
        return boards;
    }

    /** How many boards differ by more than a turn or a mirror. */
    long families() {
        List<Symmetry> symmetries = Symmetry.of(grid);
        Set<Long> families = new HashSet<>();
        visit(() -> {
            long least = Long.MAX_VALUE;
            for (Symmetry symmetry : symmetries) {
                least = Math.min(least, code(symmetry));
            }
            families.add(least);
            return true;
        });
        return families.size();
    }

    /** The first so many boards that a half turn leaves as they are. */
    List<Bits> symmetric(int most) {
        List<Bits> boards = new ArrayList<>();
        visit(() ->
                code(Symmetry.HALF_TURN) != code(Symmetry.IDENTITY) || (boards.add(board()) && boards.size() < most));
        return boards;
    }

    /** An image of the full board as one number, four bits to a file. */
    private long code(Symmetry symmetry) {
        long code = 0;
        for (int file = 0; file < chosen.length; file++) {
            Cell queen = symmetry.image(grid, new Cell(file, Integer.numberOfTrailingZeros(chosen[file])));
            code |= (long) queen.row() << (4 * queen.column());
        }
        return code;
    }

    /** How many times the whole search puts a queen down. */
    long placements() {
        count();
        return steps;
    }

    private Bits board() {
        return Bits.of(IntStream.range(0, chosen.length)
                .map(file -> grid.index(new Cell(file, Integer.numberOfTrailingZeros(chosen[file])))));
    }

    private void visit(BooleanSupplier wantsMore) {
        steps = 0;
        found = 0;
        extend(0, 0, 0, 0, wantsMore);
    }

    private boolean extend(int file, int ranks, int rising, int falling, BooleanSupplier wantsMore) {
        if (file == open.length) {
            found++;
            return wantsMore.getAsBoolean();
        }
        for (int free = open[file] & ~(ranks | rising | falling); free != 0; free &= free - 1) {
            if (++steps % STEPS_PER_NODE == 0) {
                budget.spend();
            }
            int rank = Integer.lowestOneBit(free);
            chosen[file] = rank;
            if (!extend(file + 1, ranks | rank, (rising | rank) << 1, (falling | rank) >> 1, wantsMore)) {
                return false;
            }
        }
        return true;
    }
}
