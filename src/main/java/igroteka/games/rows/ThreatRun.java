package igroteka.games.rows;

import igroteka.engine.geometry.Bits;
import igroteka.engine.solve.Budget;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Looks for a win on a large board by moves that each threaten to complete a row, so that every answer is forced. */
final class ThreatRun {
    private static final int ROWS_PER_NODE = 100;

    private final Board board;
    private final Sign attacker;
    private final Budget budget;

    ThreatRun(Board board, Sign attacker, Budget budget) {
        this.board = board;
        this.attacker = attacker;
        this.budget = budget;
    }

    /** The fewest moves of the attacker's, if there is such a win within the limit. */
    OptionalInt shortest(Marks marks, int limit) {
        return IntStream.rangeClosed(1, limit)
                .filter(moves -> wins(marks, moves))
                .findFirst();
    }

    private boolean wins(Marks marks, int moves) {
        budget.spend(1 + board.rowCount() / ROWS_PER_NODE);
        Tally tally = new Tally(board, marks);
        Bits threats = tally.lacking(attacker, 1);
        Bits blocks = tally.lacking(attacker.other(), 1);
        if (marks.mover() != attacker.player()) {
            return blocks.isEmpty()
                    && !threats.isEmpty()
                    && wins(marks.with(new Move(threats.next(0), attacker.other()), attacker.player()), moves);
        }
        if (!threats.isEmpty() || moves == 1 || blocks.size() > 1) {
            return !threats.isEmpty();
        }
        return tally.lacking(attacker, 2).stream()
                .filter(cell -> blocks.isEmpty() || blocks.has(cell))
                .anyMatch(cell -> wins(marks.with(new Move(cell, attacker), 1 - attacker.player()), moves - 1));
    }
}
