package igroteka.games.jokes;

import igroteka.games.chess.Move;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;

/** A move of a joke problem. */
sealed interface Act {
    record Ordinary(Move move) implements Act {}

    /**
     * Something that chess does not allow.
     *
     * @param name how it is typed
     * @param objection why even the joke does not allow it
     */
    record Trick(String name, List<String> picks, Message label, Scene result, Optional<Message> objection)
            implements Act {}
}
