package igroteka.games.rows;

import igroteka.engine.Evaluated;
import igroteka.engine.Outcome;
import igroteka.engine.Scored;
import igroteka.engine.geometry.Bits;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;

/** The board is filled to the end, and rows bring points. */
abstract class PointsRules extends MarkRules implements Scored<Marks, Move>, Evaluated<Marks, Move> {
    PointsRules(Board board) {
        super(board, Marks.empty(0));
    }

    /** What one player's marks are worth. */
    abstract int points(Bits own);

    @Override
    List<Message> notes(Marks marks) {
        return List.of(Message.of("rows.points", points(marks.crosses()), points(marks.noughts())));
    }

    @Override
    public Optional<Outcome> outcome(Marks marks) {
        if (!full(marks)) {
            return Optional.empty();
        }
        int crosses = points(marks.crosses());
        int noughts = points(marks.noughts());
        return Optional.of(new Outcome(List.of(crosses, noughts), Message.of("rows.final-points", crosses, noughts)));
    }
}
