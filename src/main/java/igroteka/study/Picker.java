package igroteka.study;

import igroteka.game.Game;
import igroteka.game.Offer;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Builds a move out of picks, whether they come from clicks, a drag or the keyboard. */
final class Picker<P, M> {
    private final Game<P, M> game;
    private List<String> picks = List.of();

    Picker(Game<P, M> game) {
        this.game = game;
    }

    List<String> picks() {
        return picks;
    }

    void clear() {
        picks = List.of();
    }

    Offer<M> offer(P position) {
        return game.offer(position, picks);
    }

    /**
     * Takes one more pick and returns the move, if that completes one. A pick that cannot follow the earlier ones
     * starts afresh where it can; picking the last place again ends a move that could go on, or else unpicks it.
     */
    Optional<M> pick(P position, String pick) {
        List<String> earlier = picks;
        List<String> longer =
                game.settled(Stream.concat(earlier.stream(), Stream.of(pick)).toList());
        picks = List.of();
        Offer<M> offer = game.offer(position, longer);
        if (!offer.leadsNowhere()) {
            picks = offer.next().isEmpty() ? List.of() : longer;
            return offer.move().filter(move -> offer.next().isEmpty());
        }
        if (!earlier.isEmpty() && earlier.get(earlier.size() - 1).equals(pick)) {
            return game.offer(position, earlier).move();
        }
        if (!earlier.isEmpty() && !game.offer(position, List.of(pick)).next().isEmpty()) {
            picks = List.of(pick);
            return Optional.empty();
        }
        throw new BadInput(game.meant(position, longer)
                .flatMap(move -> game.rules().refusal(position, move))
                .orElse(Message.of(earlier.isEmpty() ? "study.cannot-start" : "study.cannot-move")));
    }
}
