package igroteka.games.rows;

import igroteka.engine.Outcome;
import igroteka.engine.geometry.Bits;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Solved;
import igroteka.engine.solve.Value;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A puzzle: put so many crosses on the board that no row appears. A cross can be rubbed out again. */
final class NoRowRules extends MarkRules implements Solved<Marks, Move> {
    private final int wanted;

    NoRowRules(Board board, int wanted) {
        super(board, Marks.empty(0));
        this.wanted = wanted;
    }

    @Override
    Message goal() {
        return Message.of("rows.goal-no-row", wanted, board.length());
    }

    @Override
    int usualMover(Marks marks) {
        return 0;
    }

    @Override
    List<Message> notes(Marks marks) {
        return List.of(Message.of("rows.placed", marks.crosses().size(), wanted));
    }

    @Override
    public int players() {
        return 1;
    }

    @Override
    public Optional<Outcome> outcome(Marks marks) {
        return marks.crosses().size() >= wanted
                ? Optional.of(Outcome.solved(Message.of("rows.no-row-done")))
                : Optional.empty();
    }

    @Override
    public Optional<Message> refusal(Marks marks, Move move) {
        return marks.crosses().has(move.cell())
                ? Optional.empty()
                : super.refusal(marks, move)
                        .or(() -> completed(marks.crosses(), move.cell()).stream()
                                .mapToObj(row ->
                                        Message.of("rows.would-be-row", board.names(IntStream.of(board.row(row)))))
                                .findFirst());
    }

    private OptionalInt completed(Bits crosses, int cell) {
        for (int row : board.rowsThrough(cell)) {
            if (board.count(row, crosses) == board.length() - 1) {
                return OptionalInt.of(row);
            }
        }
        return OptionalInt.empty();
    }

    @Override
    public Marks play(Marks marks, Move move) {
        return marks.crosses().has(move.cell())
                ? new Marks(marks.crosses().without(move.cell()), marks.noughts(), marks.holes(), 0)
                : marks.with(move, 0);
    }

    @Override
    public List<Move> moves(Marks marks) {
        return super.moves(marks).stream()
                .filter(move -> completed(marks.crosses(), move.cell()).isEmpty())
                .toList();
    }

    @Override
    public Optional<Value> value(Marks marks, Budget budget) {
        return Optional.of(
                extension(marks, wanted, budget).isPresent()
                        ? Value.of(1, wanted - marks.crosses().size())
                        : Value.of(-1));
    }

    /** The crosses with enough added to make the given number, if that can be done without a row. */
    Optional<Bits> extension(Marks marks, int count, Budget budget) {
        return extend(marks.crosses(), Bits.of(moves(marks).stream().mapToInt(Move::cell)), count, budget);
    }

    private Optional<Bits> extend(Bits crosses, Bits open, int count, Budget budget) {
        budget.spend();
        if (crosses.size() >= count) {
            return Optional.of(crosses);
        }
        if (crosses.size() + open.size() < count) {
            return Optional.empty();
        }
        int cell = open.next(0);
        Bits more = crosses.with(cell);
        Bits stillOpen = open.without(cell);
        for (int row : board.rowsThrough(cell)) {
            if (board.count(row, more) == board.length() - 1) {
                for (int closed : board.row(row)) {
                    stillOpen = stillOpen.without(closed);
                }
            }
        }
        return extend(more, stillOpen, count, budget).or(() -> extend(crosses, open.without(cell), count, budget));
    }
}
