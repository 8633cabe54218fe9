package igroteka.games.chess;

import igroteka.engine.Outcome;
import igroteka.text.Message;
import java.util.Optional;

/** Antichess: capturing is compulsory, there is no check, and a player with no move wins. */
final class Giveaway implements Twist {
    @Override
    public Message explanation() {
        return Message.of("chess.rules-giveaway");
    }

    @Override
    public boolean checkBinds(Position position) {
        return false;
    }

    @Override
    public boolean compulsory(VariantRules rules, Position position, Move move) {
        return rules.victim(position, move) != Move.NOWHERE;
    }

    @Override
    public Optional<Outcome> outcome(VariantRules rules, Position position, boolean stuck) {
        return stuck
                ? Optional.of(Outcome.win(
                        position.turn(), Message.of("chess.given-away", ChessRules.sideName(position.turn()))))
                : Optional.empty();
    }

    @Override
    public int evaluate(Position position, int usual) {
        return 100
                * (int) (position.cells(1 - position.turn()).count()
                        - position.cells(position.turn()).count());
    }
}
