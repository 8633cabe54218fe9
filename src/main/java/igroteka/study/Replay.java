package igroteka.study;

import igroteka.catalogue.Catalogue;
import igroteka.engine.Guessing;
import igroteka.engine.History;
import igroteka.game.Game;
import igroteka.game.Typing;
import igroteka.game.View;
import igroteka.picture.Picture;
import igroteka.text.Message;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * An attempt as pictures, made from its own record and so whatever has become of its diagram.
 *
 * @param frames the start, then the board after each move
 * @param moves the names of the moves between the frames
 */
public record Replay(List<Supplier<Picture>> frames, List<Message> moves) {
    /** Refuses an attempt whose game or moves this release does not know. */
    public static Replay of(Attempt attempt) {
        return of(Catalogue.find(attempt.game()).create(attempt.rules()), attempt);
    }

    private static <P, M> Replay of(Game<P, M> game, Attempt attempt) {
        History<P, M> end = played(game, attempt.start(), attempt.moves());
        return new Replay(
                Stream.concat(Stream.of(end.upTo(0)), end.steps().stream())
                        .<Supplier<Picture>>map(step -> () -> game.picture(new View<>(
                                Views.seenBy(game.rules(), step, attempt.side()), attempt.side(), List.of(), Set.of())))
                        .toList(),
                end.steps().stream()
                        .map(step -> game.moveName(
                                step.previous().position(), step.lastMove().orElseThrow()))
                        .toList());
    }

    static <P, M> History<P, M> played(Game<P, M> game, String start, List<String> moves) {
        History<P, M> history = History.from(game.readPosition(start));
        for (String text : moves) {
            M move = Typing.legalMove(game, history.position(), text);
            history = history.then(
                    game.rules(),
                    Guessing.completions(game.rules(), history.position(), move).get(0));
        }
        return history;
    }
}
