package igroteka.games.rows;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Grid;
import igroteka.text.Message;

/** Every three marks in a row across or down bring a point, even where such rows overlap. */
final class TriplesRules extends PointsRules {
    /** What an unspoilt triple promises, by the marks in it. */
    private static final int[] PROMISE = {0, 1, 4, 16};

    TriplesRules(Grid grid) {
        super(Board.withoutDiagonals(grid, 3));
    }

    @Override
    Message goal() {
        return Message.of("rows.goal-triples");
    }

    @Override
    int points(Bits own) {
        return (int) board.rowsIn(own).count();
    }

    @Override
    public int greatestLead() {
        return board.rowCount();
    }

    @Override
    public int evaluate(Marks marks) {
        Sign own = Sign.of(marks.mover());
        int advantage = 0;
        for (int row = 0; row < board.rowCount(); row++) {
            int mine = board.count(row, marks.of(own));
            int theirs = board.count(row, marks.of(own.other()));
            advantage += mine == 0 || theirs == 0 ? PROMISE[mine] - PROMISE[theirs] : 0;
        }
        return advantage;
    }
}
