package igroteka.games.company;

import igroteka.engine.History;
import igroteka.engine.Outcome;
import igroteka.engine.Rules;
import igroteka.engine.opponent.Instinct;
import igroteka.engine.opponent.Level;
import igroteka.engine.opponent.Opponent;
import igroteka.engine.solve.Budget;
import igroteka.game.Game;
import igroteka.game.Offer;
import igroteka.game.Overlay;
import igroteka.game.Side;
import igroteka.game.View;
import igroteka.picture.Picture;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Ordinary chess in which two partners make their side's moves in turn. A position is FEN, followed by
 * {@code pair=2} when the second of the partners is to move.
 */
final class PairChess<P, M> implements Game<PairChess.Seated<P>, M>, Instinct<PairChess.Seated<P>, M> {
    private static final int TEAMS = 2;
    private static final String SECOND = " pair=2";

    /** Seats go round the table: White 1, Black 1, White 2, Black 2. */
    record Seated<P>(P board, int seat) {}

    private final Game<P, M> chess;

    PairChess(Game<P, M> chess) {
        this.chess = chess;
    }

    private History<P, M> plain(History<Seated<P>, M> history) {
        History<P, M> plain = History.from(history.upTo(0).position().board());
        for (M move : history.moves()) {
            plain = plain.then(chess.rules(), move);
        }
        return plain;
    }

    @Override
    public Rules<Seated<P>, M> rules() {
        return this;
    }

    @Override
    public Seated<P> start() {
        return new Seated<>(chess.rules().start(), 0);
    }

    @Override
    public int players() {
        return 2 * TEAMS;
    }

    @Override
    public int mover(Seated<P> position) {
        return position.seat();
    }

    @Override
    public boolean repeats() {
        return true;
    }

    @Override
    public Optional<Outcome> outcome(Seated<P> position) {
        return chess.rules().outcome(position.board()).map(outcome -> outcome.betweenTeams(TEAMS));
    }

    @Override
    public Optional<Outcome> ending(History<Seated<P>, M> history) {
        return chess.rules().ending(plain(history)).map(outcome -> outcome.betweenTeams(TEAMS));
    }

    @Override
    public Optional<Message> refusal(Seated<P> position, M move) {
        return chess.rules().refusal(position.board(), move);
    }

    @Override
    public Seated<P> play(Seated<P> position, M move) {
        return new Seated<>(chess.rules().play(position.board(), move), (position.seat() + 1) % players());
    }

    @Override
    public Optional<M> choose(Seated<P> view, Level level, RandomGenerator random, Budget budget) {
        return Optional.of(new Opponent<>(chess.rules(), new Random(random.nextLong())).move(view.board(), level));
    }

    @Override
    public String writePosition(Seated<P> position) {
        return chess.writePosition(position.board()) + (position.seat() < TEAMS ? "" : SECOND);
    }

    @Override
    public Seated<P> readPosition(String text) {
        P board = chess.readPosition(text.replace(SECOND, ""));
        return new Seated<>(board, chess.rules().mover(board) + (text.contains(SECOND) ? TEAMS : 0));
    }

    @Override
    public String writeMove(Seated<P> position, M move) {
        return chess.writeMove(position.board(), move);
    }

    @Override
    public M readMove(Seated<P> position, String text) {
        return chess.readMove(position.board(), text);
    }

    @Override
    public boolean caseMatters() {
        return chess.caseMatters();
    }

    @Override
    public Message moveName(Seated<P> position, M move) {
        return chess.moveName(position.board(), move);
    }

    @Override
    public List<List<String>> picks(Seated<P> position, M move) {
        return chess.picks(position.board(), move);
    }

    @Override
    public Offer<M> offer(Seated<P> position, List<String> picks) {
        return chess.offer(position.board(), picks);
    }

    @Override
    public Optional<M> meant(Seated<P> position, List<String> picks) {
        return chess.meant(position.board(), picks);
    }

    @Override
    public boolean marksFirstPicks() {
        return chess.marksFirstPicks();
    }

    @Override
    public Picture picture(View<Seated<P>, M> view) {
        return chess.picture(new View<>(plain(view.history()), view.viewer() % TEAMS, view.picks(), view.overlays()));
    }

    @Override
    public List<Message> explanation() {
        return Stream.concat(Stream.of(Message.of("company.pair-rules")), chess.explanation().stream())
                .toList();
    }

    @Override
    public List<Side> sides() {
        return IntStream.range(0, players())
                .mapToObj(seat -> {
                    Side team = chess.sides().get(seat % TEAMS);
                    int number = seat / TEAMS + 1;
                    return new Side(team.name() + "-" + number, Message.of("company.seat", team.label(), number));
                })
                .toList();
    }

    @Override
    public List<Overlay> overlays() {
        return chess.overlays();
    }
}
