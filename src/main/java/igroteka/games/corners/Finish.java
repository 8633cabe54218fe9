package igroteka.games.corners;

import igroteka.engine.Outcome;
import igroteka.game.Side;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;

/** The endings that the races for two share. */
final class Finish {
    private Finish() {}

    static Optional<Outcome> win(int player, String reason) {
        return Optional.of(Outcome.win(player, Message.of("corners." + reason + "-" + player)));
    }

    /** Judges a race after Black's move, when both have moved equally often. */
    static Optional<Outcome> of(boolean whiteIn, boolean blackIn) {
        if (whiteIn && blackIn) {
            return Optional.of(Outcome.draw(Message.of("corners.dead-heat")));
        }
        return whiteIn || blackIn ? win(whiteIn ? 0 : 1, "arrived") : Optional.empty();
    }

    static List<Side> sides() {
        return List.of(new Side("white", Message.of("corners.white")), new Side("black", Message.of("corners.black")));
    }
}
