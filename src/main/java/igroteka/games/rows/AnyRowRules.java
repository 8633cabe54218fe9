package igroteka.games.rows;

import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Solved;
import igroteka.engine.solve.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Crosses want a row of either sign, and noughts want none. */
final class AnyRowRules extends RowRules implements Solved<Marks, Move> {
    private static final int MEMO_LIMIT = 500_000;

    AnyRowRules(Board board, Marks start) {
        super(board, start, Row.WANTED, false);
    }

    @Override
    public Optional<Value> value(Marks marks, Budget budget) {
        budget.spend(board.cells());
        boolean crossesMove = marks.mover() == 0;
        int empty = board.cells() - marks.count() - marks.holes().size();
        return LiveRows.of(board, marks).map(live -> {
            State state = new State(live.of(Sign.CROSS), live.of(Sign.NOUGHT), -1L, empty, crossesMove);
            return Value.of(new Search(live, budget, new HashMap<>()).rowComes(state) == crossesMove ? 1 : -1);
        });
    }

    /** {@code empty} also counts the cells on no live row, which serve as waiting moves. */
    private record State(long crosses, long noughts, long free, int empty, boolean crossesMove) {}

    private record Search(LiveRows live, Budget budget, Map<State, Boolean> memo) {
        boolean rowComes(State raw) {
            budget.spend();
            long crosses = feasible(raw.crosses, raw.free, (raw.empty + (raw.crossesMove ? 1 : 0)) / 2);
            long noughts = feasible(raw.noughts, raw.free, (raw.empty + (raw.crossesMove ? 0 : 1)) / 2);
            long free = raw.free & live.cells(crosses | noughts);
            long threats = live.lacking(crosses, free, 1);
            if (free == 0 || Long.bitCount(threats) > (raw.crossesMove ? 0 : 1)) {
                return free != 0;
            }
            State state = new State(crosses, noughts, free, raw.empty, raw.crossesMove);
            Boolean comes = memo.get(state);
            if (comes == null) {
                comes = moverSucceeds(state, threats) == state.crossesMove;
                if (memo.size() > MEMO_LIMIT) {
                    memo.clear();
                }
                memo.put(state, comes);
            }
            return comes;
        }

        /** The rows that can be filled with the moves that are left. */
        private long feasible(long rows, long free, int moves) {
            long kept = 0;
            for (long left = rows; left != 0; left &= left - 1) {
                kept |= Long.bitCount(live.row(LiveRows.first(left)) & free) <= moves ? Long.lowestOneBit(left) : 0;
            }
            return kept;
        }

        private boolean moverSucceeds(State state, long threats) {
            long cells = state.crossesMove
                    ? state.free
                    : (threats == 0 ? state.free : threats) & ~live.lacking(state.noughts, state.free, 1);
            for (int cell : LiveRows.ranked(
                    cells,
                    any -> live.weight(state.crosses & live.through(any), state.free)
                            - live.weight(state.noughts & live.through(any), state.free))) {
                if (succeeds(state, live.through(cell), 1L << cell)) {
                    return true;
                }
            }
            return threats == 0 && state.empty > Long.bitCount(state.free) && succeeds(state, 0, 0);
        }

        private boolean succeeds(State state, long spoilt, long cell) {
            long free = state.free & ~cell;
            return state.crossesMove
                    ? rowComes(new State(state.crosses, state.noughts & ~spoilt, free, state.empty - 1, false))
                    : !rowComes(new State(state.crosses & ~spoilt, state.noughts, free, state.empty - 1, true));
        }
    }
}
