package igroteka.games.jokes;

import igroteka.engine.Conditioned;
import igroteka.engine.History;
import igroteka.engine.Listed;
import igroteka.engine.Rules;
import igroteka.game.Game;
import igroteka.game.Side;
import igroteka.game.View;
import igroteka.games.chess.Bitboards;
import igroteka.games.chess.Move;
import igroteka.games.chess.Orthodox;
import igroteka.picture.Box;
import igroteka.picture.Picture;
import igroteka.picture.Sketch;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A game whose moves are those of chess, and whose position is a chess position with something more. */
abstract class ChessBased<P> implements Game<P, Move>, Listed<P, Move>, Conditioned<P, Move> {
    final Orthodox chess = new Orthodox();

    abstract Bitboards board(P position);

    /** Goes on from a picture, with more room to the right and below. */
    static Sketch enlarged(Picture picture, double right, double below) {
        Box old = picture.bounds();
        return new Sketch(new Picture(
                new Box(old.left(), old.top(), old.width() + right, old.height() + below),
                picture.ground(),
                picture.pieces(),
                picture.over(),
                picture.targets(),
                picture.choices(),
                picture.notes()));
    }

    @Override
    public Rules<P, Move> rules() {
        return this;
    }

    @Override
    public int players() {
        return 2;
    }

    @Override
    public int mover(P position) {
        return chess.rules().mover(board(position));
    }

    @Override
    public Picture picture(View<P, Move> view) {
        return chess.game()
                .picture(new View<>(History.from(board(view.position())), Orthodox.WHITE, view.picks(), Set.of()));
    }

    @Override
    public boolean caseMatters() {
        return true;
    }

    @Override
    public String writeMove(P position, Move move) {
        return chess.game().writeMove(board(position), move);
    }

    @Override
    public Move readMove(P position, String text) {
        return chess.game().readMove(board(position), text);
    }

    @Override
    public Message moveName(P position, Move move) {
        return chess.game().moveName(board(position), move);
    }

    @Override
    public List<List<String>> picks(P position, Move move) {
        return chess.game().picks(board(position), move);
    }

    @Override
    public Optional<Move> meant(P position, List<String> picks) {
        return chess.game().meant(board(position), picks);
    }

    @Override
    public boolean marksFirstPicks() {
        return false;
    }

    @Override
    public List<Side> sides() {
        return chess.game().sides();
    }
}
