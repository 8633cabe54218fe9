package igroteka.study;

import igroteka.engine.Asking;
import igroteka.engine.Guessing;
import igroteka.engine.History;
import igroteka.game.Game;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What came back after a move of the reader's, as {@code try} prints it. */
final class Replies {
    private Replies() {}

    /** The answer to a question, or the moves of a line that follow the reader's up to their next turn. */
    static <P, M> String after(
            Game<P, M> game, History<P, M> move, History<P, M> line, Predicate<History<P, M>> readersTurn) {
        if (game.rules() instanceof Guessing && !(game.rules() instanceof Asking)) {
            String answered = written(game, move);
            return answered.substring(answered.lastIndexOf(':') + 1);
        }
        return line.steps().stream()
                .skip(move.plies())
                .takeWhile(step -> !readersTurn.test(step.previous()))
                .map(step -> written(game, step))
                .collect(Collectors.joining(" "));
    }

    /** The last move of a game, in its notation. */
    static <P, M> String written(Game<P, M> game, History<P, M> step) {
        return game.writeMove(step.previous().position(), step.lastMove().orElseThrow());
    }
}
