package igroteka.games.jokes;

import igroteka.engine.Outcome;
import igroteka.games.chess.Bitboards;
import igroteka.games.chess.Move;
import igroteka.games.chess.Orthodox;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Chess in which Black must mirror every move of White's. The game ends when he cannot. */
final class Copycat extends ChessBased<Copycat.State> {
    private static final String UNCOPIED = "uncopied";
    private static final String MATE_BY = "mate-by-";
    private static final List<String> MEN = List.of("king", "queen", "rook", "bishop", "knight", "pawn");
    private static final String LETTERS = "KQRBNP";
    private static final Outcome GIVES_UP = Outcome.draw(Message.of("jokes.cannot-copy"));

    /** A position, with the move that Black owes if it is his turn. */
    record State(Bitboards board, Optional<Move> owed) {}

    @Override
    Bitboards board(State state) {
        return state.board();
    }

    @Override
    public State start() {
        return new State(chess.rules().start(), Optional.empty());
    }

    @Override
    public boolean repeats() {
        return true;
    }

    private boolean uncopied(State state) {
        return state.owed().isPresent()
                && !chess.rules().moves(state.board()).contains(state.owed().get());
    }

    @Override
    public Optional<Outcome> outcome(State state) {
        return chess.rules()
                .outcome(state.board())
                .or(() -> uncopied(state) ? Optional.of(GIVES_UP) : Optional.empty());
    }

    @Override
    public List<Move> moves(State state) {
        return state.owed().map(List::of).orElseGet(() -> chess.rules().moves(state.board()));
    }

    @Override
    public Optional<Message> refusal(State state, Move move) {
        return state.owed().filter(owed -> !owed.equals(move)).isPresent()
                ? Optional.of(Message.of("jokes.must-copy"))
                : chess.rules().refusal(state.board(), move);
    }

    @Override
    public State play(State state, Move move) {
        return new State(
                chess.rules().play(state.board(), move),
                state.owed().isPresent() ? Optional.empty() : Optional.of(Orthodox.mirrored(move)));
    }

    @Override
    public List<String> conditions() {
        return Stream.concat(Stream.of("mate", UNCOPIED), MEN.stream().map(man -> MATE_BY + man))
                .toList();
    }

    /** A mate is credited to the man that has moved, even if he has only opened a line. */
    @Override
    public boolean holds(String condition, State state, int side) {
        if (condition.equals(UNCOPIED)) {
            return uncopied(state);
        }
        return chess.conditions().holds("mate", state.board(), side)
                && (!condition.startsWith(MATE_BY) || condition.equals(MATE_BY + lastMoved(state)));
    }

    /** After castling the move's last square is empty, and the king has the credit. */
    private String lastMoved(State state) {
        return state.owed()
                .map(owed -> chess.placing(state.board())
                        .charAt(Orthodox.mirrored(owed).to()))
                .map(man -> MEN.get(Math.max(0, LETTERS.indexOf(man))))
                .orElse("");
    }

    @Override
    public List<Message> explanation() {
        return List.of(Message.of("jokes.rules-copycat"), Message.of("chess.controls"));
    }

    /** FEN; on Black's turn the move that he owes follows a semicolon. */
    @Override
    public String writePosition(State state) {
        return chess.game().writePosition(state.board())
                + state.owed().map(owed -> "; " + writeMove(state, owed)).orElse("");
    }

    @Override
    public State readPosition(String text) {
        String[] parts = text.split(";", 2);
        Bitboards board = chess.game().readPosition(parts[0]);
        if ((chess.rules().mover(board) == Orthodox.BLACK) != (parts.length == 2)) {
            throw new BadInput("jokes.copycat-position");
        }
        return new State(
                board,
                parts.length == 2 ? Optional.of(chess.game().readMove(board, parts[1].strip())) : Optional.empty());
    }
}
