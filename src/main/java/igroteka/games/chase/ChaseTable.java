package igroteka.games.chase;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The value of every position with so many cats on one board, by retrograde analysis.
 *
 * <p>A score is the mouse's: {@link #ESCAPED} less the plies to its escape, the negative of that if it is caught, and
 * zero for endless play. So the mouse always wants the greatest.
 */
final class ChaseTable {
    /** The inner squares of this board just fill a {@code long}. */
    static final int LARGEST_BOARD = 10;

    static final int MOST_CATS = 3;

    private static final int ESCAPED = Byte.MAX_VALUE;

    /** Shared by all the boards of a chapter. Three cats on 8×8 take 3 MB, and all tables together under 50 MB. */
    private static final Map<Key, ChaseTable> KNOWN = new ConcurrentHashMap<>();

    private record Key(int side, int cats) {}

    private final Grid grid;
    private final int innerSide;
    private final byte[] mouseToMove;
    private final byte[] catsToMove;

    private ChaseTable(Grid grid, int cats, Budget budget) {
        this.grid = grid;
        innerSide = grid.rows() - 2;
        Rounds rounds = new Rounds(grid, cats);
        int[] lineUps = rounds.sortedLineUps();
        mouseToMove = new byte[lineUps.length * innerSide * innerSide];
        catsToMove = new byte[mouseToMove.length];
        workBack(rounds, lineUps, true, budget);
        workBack(rounds, lineUps, false, budget);
    }

    /**
     * The work is small and bounded, so it has a budget of its own, which only an interrupt stops. Were it given up
     * when an opponent's time ran out, a slow machine would start it at every move and never play perfectly.
     */
    static ChaseTable of(Grid grid, int cats) {
        Key key = new Key(grid.rows(), cats);
        ChaseTable table = KNOWN.get(key);
        if (table == null) {
            table = new ChaseTable(grid, cats, Budget.nodes(Long.MAX_VALUE));
            KNOWN.put(key, table);
        }
        return table;
    }

    /**
     * Begun from no squares, round n finds where the mouse gets away in n steps and a jump. Begun from all squares, it
     * drops those where the mouse cannot last n rounds. What neither settles is a draw.
     */
    private void workBack(Rounds rounds, int[] lineUps, boolean escapes, Budget budget) {
        long[] beforeMouse = rounds.uniform(!escapes);
        long[] beforeCats = beforeMouse;
        boolean changed = true;
        for (int round = 1; changed; round++) {
            long[] catsNext = rounds.beforeCats(beforeMouse, budget);
            long[] mouseNext = rounds.beforeMouse(catsNext);
            int score = escapes ? ESCAPED - (2 * round + 1) : 2 * round - ESCAPED;
            enter(catsToMove, lineUps, beforeCats, catsNext, score + Integer.signum(score));
            changed = enter(mouseToMove, lineUps, beforeMouse, mouseNext, score);
            beforeCats = catsNext;
            beforeMouse = mouseNext;
        }
    }

    /** Gives a score to the positions in which two rounds differ, and tells whether there were any. */
    private boolean enter(byte[] scores, int[] lineUps, long[] earlier, long[] later, int score) {
        boolean any = false;
        for (int rank = 0; rank < lineUps.length; rank++) {
            for (long fresh = earlier[lineUps[rank]] ^ later[lineUps[rank]]; fresh != 0; fresh &= fresh - 1) {
                scores[rank * innerSide * innerSide + Long.numberOfTrailingZeros(fresh)] = (byte) score;
                any = true;
            }
        }
        return any;
    }

    /** What a position with the cats placed and the mouse still on the board is worth to the mouse. */
    Value forMouse(Chase chase) {
        int score = score(chase.mouse(), chase.cats(), rank(chase.cats()), chase.turn());
        return score == 0 ? Value.of(0) : Value.of(Integer.signum(score), ESCAPED - Math.abs(score));
    }

    private int score(Cell mouse, List<Cell> cats, int rank, Turn turn) {
        int nearest = Integer.MAX_VALUE;
        for (int i = 0; i < cats.size(); i++) {
            nearest = Math.min(nearest, Rounds.distance(cats.get(i), mouse));
        }
        if (nearest == 0) {
            return -ESCAPED;
        }
        if (grid.onEdge(mouse)) {
            return turn.mouseMoves() ? ESCAPED - 1 : nearest == 1 ? 1 - ESCAPED : ESCAPED - 2;
        }
        if (turn == Turn.MOUSE_TWICE) {
            int best = -ESCAPED;
            for (Cell step : grid.neighbours(mouse)) {
                best = Math.max(best, score(step, cats, rank, Turn.MOUSE));
            }
            return best - Integer.signum(best);
        }
        byte[] scores = turn == Turn.MOUSE ? mouseToMove : catsToMove;
        return scores[rank * innerSide * innerSide + Rounds.bit(mouse, innerSide)];
    }

    /** The place of the cats among {@link Rounds#sortedLineUps}, by the combinatorial number system. */
    private int rank(List<Cell> cats) {
        int[] squares = new int[cats.size()];
        Arrays.setAll(squares, i -> grid.index(cats.get(i)));
        Arrays.sort(squares);
        int rank = 0;
        for (int i = 0; i < squares.length; i++) {
            int smaller = 1;
            for (int k = 0; k <= i; k++) {
                smaller = smaller * (squares[i] + k) / (k + 1);
            }
            rank += smaller;
        }
        return rank;
    }
}
