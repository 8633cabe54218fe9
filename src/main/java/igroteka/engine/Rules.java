package igroteka.engine;

import igroteka.text.Message;
import java.util.Optional;

/**
 * The rules of a game or a puzzle. Positions and moves are immutable values with cheap equality, and rules are safe
 * to use from any thread.
 *
 * @param <P> a position
 * @param <M> a move
 */
public interface Rules<P, M> {
    P start();

    /** One for a puzzle. Players are numbered from zero. */
    int players();

    /** Whose move it is. One player may move several times running. */
    int mover(P position);

    /** How the game has ended, or nothing while it goes on. A player with no move either has a pass or has ended it. */
    Optional<Outcome> outcome(P position);

    /** Why the move cannot be made in an unfinished game, or nothing if it is legal. */
    Optional<Message> refusal(P position, M move);

    /** The position after a legal move. */
    P play(P position, M move);

    /** Whether play can come back to a position. The solvers then treat endless play as a draw. */
    default boolean repeats() {
        return false;
    }

    /** The outcome, with the rules that look at the whole game: by default a third repetition draws. */
    default Optional<Outcome> ending(History<P, M> history) {
        Optional<Outcome> outcome = outcome(history.position());
        if (outcome.isEmpty() && repeats() && players() > 1 && history.occurrences() >= 3) {
            return Optional.of(Outcome.draw(Message.of("engine.repetition")));
        }
        return outcome;
    }
}
