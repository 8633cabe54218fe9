package igroteka.games.rows;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.engine.solve.Shortcut;
import igroteka.text.Message;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Two marks a turn. A row of n across or down is worth n², and a mark counts in one row only. */
final class LongRowsRules extends PointsRules implements Shortcut<Marks, Move> {
    private static final int CANDIDATES = 10;

    /** With more free cells than this no search reaches the end in time. */
    private static final int ENDGAME = 12;

    LongRowsRules(Grid grid) {
        super(Board.withoutDiagonals(grid, 2));
    }

    @Override
    Message goal() {
        return Message.of("rows.goal-long");
    }

    @Override
    int usualMover(Marks marks) {
        return marks.count() / 2 % 2;
    }

    @Override
    public Marks play(Marks marks, Move move) {
        return marks.with(move, marks.count() % 2 == 0 ? marks.mover() : 1 - marks.mover());
    }

    @Override
    int points(Bits own) {
        return new BestSplit(board.grid(), own)
                .rows().stream().mapToInt(row -> row.length * row.length).sum();
    }

    @Override
    List<int[]> struck(Marks marks, Sign sign) {
        return new BestSplit(board.grid(), marks.of(sign)).rows();
    }

    @Override
    List<Message> notes(Marks marks) {
        return full(marks)
                ? super.notes(marks)
                : List.of(super.notes(marks).get(0), Message.of("rows.of-two", marks.count() % 2 + 1));
    }

    @Override
    public int greatestLead() {
        return board.cells() * Math.max(board.grid().columns(), board.grid().rows());
    }

    /** Each mark is taken to count in the longer of its two rows. */
    @Override
    public int evaluate(Marks marks) {
        Sign own = Sign.of(marks.mover());
        return estimate(marks.of(own)) - estimate(marks.of(own.other()));
    }

    private int estimate(Bits own) {
        return own.stream().map(cell -> longerRow(own, cell)).sum();
    }

    @Override
    public List<Move> candidates(Marks marks) {
        return moves(marks).stream()
                .sorted(Comparator.comparingInt(
                        move -> -longerRow(marks.crosses(), move.cell()) - longerRow(marks.noughts(), move.cell())))
                .limit(CANDIDATES)
                .toList();
    }

    private int longerRow(Bits own, int index) {
        Cell cell = board.grid().cell(index);
        return 1
                + Math.max(
                        reach(own, cell, 1, 0) + reach(own, cell, -1, 0),
                        reach(own, cell, 0, 1) + reach(own, cell, 0, -1));
    }

    private int reach(Bits own, Cell from, int right, int up) {
        Cell next = from.plus(new Offset(right, up));
        return board.grid().contains(next) && own.has(board.grid().index(next)) ? 1 + reach(own, next, right, up) : 0;
    }

    /** Decides nothing, but tells the budget what the count at the end of each game costs. */
    @Override
    public Optional<Prospect<Move>> prospect(Marks marks, Aim aim, int moves, Budget budget) {
        int free = board.cells() - marks.count() - marks.holes().size();
        if (free > ENDGAME) {
            throw new Budget.Exhausted();
        }
        budget.spend(free == 1 ? 4L * board.cells() : 0);
        return Optional.empty();
    }
}
