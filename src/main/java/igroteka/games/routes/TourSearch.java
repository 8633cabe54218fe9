package igroteka.games.routes;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Grid;
import igroteka.engine.solve.Budget;
import java.util.Arrays;
import java.util.function.Predicate;

/**
 * The ways to finish a knight's tour, by backtracking in Warnsdorff's order. A branch is dropped as soon as the squares
 * with too few ways in and out show that it cannot be finished.
 */
final class TourSearch {
    private static final int RANKS = 1 << 10;

    private final int[][] jumps;
    private final boolean[] open;

    /** For each square, how many open ones are a jump away. */
    private final int[] exits;

    /** Whether the tour may end on each square. */
    private final boolean[] last;

    /** Ties go to the square that is farther from the centre. */
    private final int[] centrality;

    private final boolean endsAnywhere;
    private final int[] route;
    private final Budget budget;

    TourSearch(KnightGraph graph, Bits unvisited, Bits endings, Budget budget) {
        Grid grid = graph.grid();
        int squares = grid.size().area();
        this.budget = budget;
        jumps = new int[squares][];
        open = new boolean[squares];
        last = new boolean[squares];
        exits = new int[squares];
        centrality = new int[squares];
        route = new int[unvisited.size()];
        endsAnywhere = endings.hasAll(unvisited);
        for (int square = 0; square < squares; square++) {
            jumps[square] = graph.jumps(square).and(unvisited).stream().toArray();
            open[square] = unvisited.has(square);
            last[square] = endings.has(square);
            exits[square] = jumps[square].length;
            int across = 2 * grid.cell(square).column() + 1 - grid.columns();
            int along = 2 * grid.cell(square).row() + 1 - grid.rows();
            centrality[square] = RANKS - 1 - across * across - along * along;
        }
    }

    /** Shows the visitor the remaining squares of one tour after another, while it answers true. */
    void visit(int knight, Predicate<int[]> wantsMore) {
        extend(knight, 0, wantsMore);
    }

    private boolean extend(int knight, int made, Predicate<int[]> wantsMore) {
        budget.spend();
        if (made == route.length) {
            return !last[knight] || wantsMore.test(route);
        }
        if (hopeless(knight)) {
            return true;
        }
        for (int next : promisingFirst(knight)) {
            route[made] = next;
            setOpen(next, false);
            boolean goOn = extend(next, made + 1, wantsMore);
            setOpen(next, true);
            if (!goOn) {
                return false;
            }
        }
        return true;
    }

    private int[] promisingFirst(int knight) {
        int[] order = new int[exits[knight]];
        int count = 0;
        for (int next : jumps[knight]) {
            if (open[next]) {
                order[count++] = (exits[next] * RANKS + centrality[next]) * RANKS + next;
            }
        }
        Arrays.sort(order);
        Arrays.setAll(order, i -> order[i] % RANKS);
        return order;
    }

    private void setOpen(int square, boolean value) {
        open[square] = value;
        for (int neighbour : jumps[square]) {
            exits[neighbour] += value ? 1 : -1;
        }
    }

    /** Every square but the last needs a way in and a way out; the knight's own square is a way in. */
    private boolean hopeless(int knight) {
        int blindAlleys = 0;
        boolean canEnd = endsAnywhere;
        for (int square = 0; square < open.length; square++) {
            if (open[square]) {
                canEnd |= last[square];
                int ways = exits[square] > 1
                        ? 2
                        : exits[square] + (Arrays.binarySearch(jumps[knight], square) < 0 ? 0 : 1);
                if (ways == 0 || (ways == 1 && (!last[square] || ++blindAlleys > 1))) {
                    return true;
                }
            }
        }
        return !canEnd;
    }
}
