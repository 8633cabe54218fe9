package igroteka.games.chase;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import igroteka.engine.solve.Budget;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * Takes a set of positions that are good for the mouse one turn back, all at once.
 *
 * <p>A set has a {@code long} for each line-up of the cats, with a bit for each inner square of the mouse. A line-up's
 * number has the cats' squares for its digits. The cats step independently, so their joint turn is taken back one cat
 * at a time: 12 look-ups for three cats, not 64.
 */
final class Rounds {
    private static final int LINE_UPS_PER_NODE = 1024;

    private final int cats;
    private final int area;
    private final int innerSide;
    private final long inner;
    private final long firstFile;
    private final int[][] steps;

    /** By line-up: the inner squares that no cat is on or next to. */
    private final long[] outOfReach;

    /** By line-up: the inner squares next to an edge square that no cat is on or next to. */
    private final long[] exits;

    Rounds(Grid grid, int cats) {
        this.cats = cats;
        area = grid.size().area();
        innerSide = grid.rows() - 2;
        inner = squares(grid, cell -> true);
        firstFile = squares(grid, cell -> cell.column() == 1);
        steps = grid.cells().stream()
                .map(cell ->
                        grid.neighbours(cell).stream().mapToInt(grid::index).toArray())
                .toArray(int[][]::new);
        outOfReach = againstAll(grid, cat -> squares(grid, cell -> distance(cell, cat) > 1));
        exits = new long[outOfReach.length];
        for (Offset way : Offset.STRAIGHT) {
            long[] open = againstAll(
                    grid,
                    cat -> squares(grid, cell -> grid.onEdge(cell.plus(way)) && distance(cell.plus(way), cat) > 1));
            Arrays.setAll(exits, lineUp -> exits[lineUp] | open[lineUp]);
        }
    }

    static int distance(Cell one, Cell other) {
        return Math.abs(one.column() - other.column()) + Math.abs(one.row() - other.row());
    }

    static int bit(Cell inner, int innerSide) {
        return (inner.row() - 1) * innerSide + inner.column() - 1;
    }

    private long squares(Grid grid, Predicate<Cell> wanted) {
        long squares = 0;
        for (Cell cell : grid.cells()) {
            if (!grid.onEdge(cell) && wanted.test(cell)) {
                squares |= 1L << bit(cell, innerSide);
            }
        }
        return squares;
    }

    /** For each line-up, the squares that every one of its cats leaves to the mouse. */
    private long[] againstAll(Grid grid, ToLongFunction<Cell> leftByCat) {
        long[] single = grid.cells().stream().mapToLong(leftByCat).toArray();
        long[] joint = single;
        for (int cat = 1; cat < cats; cat++) {
            long[] fewer = joint;
            joint = new long[fewer.length * area];
            Arrays.setAll(joint, lineUp -> fewer[lineUp / area] & single[lineUp % area]);
        }
        return joint;
    }

    /** One line-up for each arrangement of the cats, in rising order: the one whose digits never grow. */
    int[] sortedLineUps() {
        return IntStream.range(0, exits.length).filter(this::sorted).toArray();
    }

    private boolean sorted(int lineUp) {
        int digits = lineUp;
        for (int cat = 1; cat < cats; cat++) {
            if (digits % area > digits / area % area) {
                return false;
            }
            digits /= area;
        }
        return true;
    }

    /** Every position, or none. */
    long[] uniform(boolean all) {
        long[] set = new long[exits.length];
        Arrays.fill(set, all ? inner : 0);
        return set;
    }

    /** Where the cats, to move, can neither catch the mouse at once nor keep it out of the given set. */
    long[] beforeCats(long[] good, Budget budget) {
        long[] set = good;
        for (int stride = 1; stride < good.length; stride *= area) {
            set = beforeOneCat(set, stride);
        }
        for (int lineUp = 0; lineUp < set.length; lineUp++) {
            set[lineUp] &= outOfReach[lineUp];
        }
        budget.spend(1 + good.length / LINE_UPS_PER_NODE);
        return set;
    }

    private long[] beforeOneCat(long[] good, int stride) {
        long[] set = uniform(true);
        for (int block = 0; block < good.length; block += stride * area) {
            for (int from = 0; from < area; from++) {
                for (int to : steps[from]) {
                    keepCommon(set, block + from * stride, good, block + to * stride, stride);
                }
            }
        }
        return set;
    }

    private static void keepCommon(long[] set, int start, long[] other, int otherStart, int length) {
        for (int i = 0; i < length; i++) {
            set[start + i] &= other[otherStart + i];
        }
    }

    /** Where the mouse, to move, can step into the given set or to a safe square of the edge. */
    long[] beforeMouse(long[] good) {
        long[] set = new long[good.length];
        for (int lineUp = 0; lineUp < set.length; lineUp++) {
            long to = good[lineUp];
            long from = (to << innerSide) | (to >>> innerSide) | ((to << 1) & ~firstFile) | ((to & ~firstFile) >>> 1);
            set[lineUp] = (from & inner) | exits[lineUp];
        }
        return set;
    }
}
