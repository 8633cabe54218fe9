package igroteka.games.logic;

import igroteka.engine.History;
import igroteka.engine.Listed;
import igroteka.engine.Outcome;
import igroteka.engine.Rules;
import igroteka.game.Evidence;
import igroteka.game.Fields;
import igroteka.game.Game;
import igroteka.game.Overlay;
import igroteka.game.Side;
import igroteka.game.View;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A game of two players who move strictly in turn, and which by default is lost by the one who cannot move. A position
 * is written as its state, followed by {@code turn=SIDE} unless the state itself suggests the mover.
 *
 * @param <S> the state of the table, without the turn
 */
abstract class TurnGame<S, M> implements Game<Turn<S>, M>, Listed<Turn<S>, M> {
    static final List<Side> COLOURS =
            List.of(new Side("white", Message.of("logic.white")), new Side("black", Message.of("logic.black")));

    private static final Pattern TURN = Pattern.compile("turn=\\S*");

    abstract S opening();

    abstract S after(Turn<S> position, M move);

    /** What is wrong with a move that is not among the listed ones. */
    abstract Message fault(Turn<S> position, M move);

    abstract String write(S state);

    abstract S read(String text);

    int usualMover(S state) {
        return 0;
    }

    /** The end of a game in which the mover has no move. */
    Outcome stuck(Turn<S> position) {
        return Outcome.win(1 - position.mover(), Message.of("logic.stuck"));
    }

    /** Evidence that is the position itself with an overlay switched on. */
    final Evidence shown(Message method, Turn<S> position, Overlay overlay) {
        View<Turn<S>, M> view = new View<>(History.from(position), 0, List.of(), Set.of(overlay.name()));
        Evidence.Sample sample = new Evidence.Sample(overlay.label(), () -> picture(view), "");
        return new Evidence(method, List.of(new Evidence.Group(overlay.label(), List.of(sample))));
    }

    @Override
    public final Rules<Turn<S>, M> rules() {
        return this;
    }

    @Override
    public final Turn<S> start() {
        return new Turn<>(opening(), 0);
    }

    @Override
    public final int players() {
        return 2;
    }

    @Override
    public final int mover(Turn<S> position) {
        return position.mover();
    }

    @Override
    public Optional<Outcome> outcome(Turn<S> position) {
        return moves(position).isEmpty() ? Optional.of(stuck(position)) : Optional.empty();
    }

    @Override
    public final Optional<Message> refusal(Turn<S> position, M move) {
        return moves(position).contains(move) ? Optional.empty() : Optional.of(fault(position, move));
    }

    @Override
    public final Turn<S> play(Turn<S> position, M move) {
        return new Turn<>(after(position, move), 1 - position.mover());
    }

    /** The position after moves that someone wrote down, which are refused if they are not legal. */
    final Turn<S> replay(List<M> moves) {
        Turn<S> position = start();
        for (M move : moves) {
            refusal(position, move).ifPresent(BadInput::refuse);
            position = play(position, move);
        }
        return position;
    }

    @Override
    public final String writePosition(Turn<S> position) {
        String state = write(position.state());
        return position.mover() == usualMover(position.state())
                ? state
                : state + " turn=" + sides().get(position.mover()).name();
    }

    @Override
    public final Turn<S> readPosition(String text) {
        Matcher turn = TURN.matcher(text);
        if (!turn.find()) {
            S state = read(text.strip());
            return new Turn<>(state, usualMover(state));
        }
        int mover = Fields.parse(turn.group(), "turn")
                .oneOf("turn", sides().stream().map(Side::name).toList());
        return new Turn<>(read(turn.replaceFirst("").strip()), mover);
    }
}
