package igroteka.games.chess;

import igroteka.engine.Outcome;
import igroteka.text.Message;
import java.util.Optional;

/** Stalemate is a win for the side that gives it, if only a lesser one. */
record StalemateWins(Message explanation, String verdict) implements Twist {
    /** The whole point, as in the medieval games. */
    static final StalemateWins OUTRIGHT = new StalemateWins(Message.of("boards.stalemate-wins"), "boards.stalemated");

    static final StalemateWins THREE_QUARTERS =
            new StalemateWins(Message.of("boards.stalemate-quarters"), "boards.stalemated-quarters");

    @Override
    public boolean onlyScores() {
        return true;
    }

    @Override
    public Optional<Outcome> outcome(VariantRules rules, Position position, boolean stuck) {
        int winner = 1 - position.turn();
        return stuck && rules.checkBinds(position) && !rules.inCheck(position)
                ? Optional.of(Outcome.win(winner, Message.of(verdict, ChessRules.sideName(winner))))
                : Optional.empty();
    }
}
