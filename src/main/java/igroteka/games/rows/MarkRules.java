package igroteka.games.rows;

import igroteka.engine.Listed;
import igroteka.engine.Symmetric;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Two players put marks in the free cells of a board. A subclass says how that ends. */
abstract class MarkRules implements Listed<Marks, Move>, Symmetric<Marks, Move> {
    final Board board;
    private final Marks start;

    MarkRules(Board board, Marks start) {
        this.board = board;
        this.start = start;
    }

    /** The goal of the game, for «Правила». */
    abstract Message goal();

    /** Whether a player may put either sign. */
    boolean wild() {
        return false;
    }

    /** Whose turn it is if these marks were made from the start. */
    int usualMover(Marks marks) {
        int surplus = marks.crosses().size() - marks.noughts().size();
        return wild() ? marks.count() % 2 : surplus == 0 ? start.mover() : surplus > 0 ? 1 : 0;
    }

    /** The runs of the sign that a picture strikes through. */
    List<int[]> struck(Marks marks, Sign sign) {
        return board.rowsIn(marks.of(sign)).mapToObj(board::row).toList();
    }

    /** The state of play in a few words. */
    List<Message> notes(Marks marks) {
        return List.of();
    }

    /** What the last move has left the opponent, where that can be said without a search. */
    Optional<Message> diagnosis(Marks marks) {
        return Optional.empty();
    }

    final boolean full(Marks marks) {
        return marks.count() + marks.holes().size() == board.cells();
    }

    @Override
    public Marks start() {
        return start;
    }

    @Override
    public int players() {
        return 2;
    }

    @Override
    public int mover(Marks marks) {
        return marks.mover();
    }

    @Override
    public Optional<Message> refusal(Marks marks, Move move) {
        if (marks.free(move.cell())) {
            return Optional.empty();
        }
        return Optional.of(
                Message.of(marks.holes().has(move.cell()) ? "rows.hole" : "rows.taken", board.name(move.cell())));
    }

    @Override
    public Marks play(Marks marks, Move move) {
        return marks.with(move, 1 - marks.mover());
    }

    @Override
    public List<Move> moves(Marks marks) {
        List<Move> moves = new ArrayList<>();
        Sign own = Sign.of(marks.mover());
        for (int cell : board.busiestFirst()) {
            if (marks.free(cell)) {
                moves.add(new Move(cell, own));
                if (wild()) {
                    moves.add(new Move(cell, own.other()));
                }
            }
        }
        return moves;
    }

    @Override
    public Marks canonical(Marks marks) {
        return board.canonical(marks);
    }
}
