package igroteka.games.chess;

import igroteka.engine.Outcome;
import igroteka.game.Strategy;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;

/** A whole army against one maharajah, which is first put on any square that is not attacked. */
final class Maharajah implements Twist {
    static final String ARRAY = "8/8/8/8/8/8/PPPPPPPP/RNBQKBNR[m] b KQ";

    /** White makes the first of these moves that he can, whatever the maharajah does. */
    private static final List<String> PLAN = List.of(
            "Pa2a4", "Ph2h4", "Nb1c3", "Ng1f3", "Ra1a3", "Rh1h3", "Ra3b3", "Rh3g3", "Pd2d4", "Qd1d3", "Qd3e4", "Rb3b7",
            "Qe4d5", "Rg3g8");

    @Override
    public Message explanation() {
        return Message.of("fairy.rules-maharajah");
    }

    @Override
    public void addMoves(VariantRules rules, Position position, List<Move> moves) {
        new Pocket().addMoves(rules, position, moves);
    }

    @Override
    public Optional<Message> veto(VariantRules rules, Position before, Move move, Position after) {
        return move.kind() == Move.Kind.DROP && rules.reach().attacked(after, move.to(), Position.WHITE)
                ? Optional.of(Message.of("fairy.attacked-square"))
                : Optional.empty();
    }

    @Override
    public Optional<Outcome> outcome(VariantRules rules, Position position, boolean stuck) {
        return (position.men() + position.hand()).contains("m")
                ? Optional.empty()
                : Optional.of(Outcome.win(Position.WHITE, Message.of("fairy.maharajah-taken")));
    }

    @Override
    public List<Strategy<Position, Move>> strategies(VariantRules rules) {
        return List.of(new Strategy<>("plan", Message.of("fairy.plan"), history -> planned(rules, history.position())));
    }

    static Optional<Move> planned(VariantRules rules, Position position) {
        if (position.turn() != Position.WHITE) {
            return Optional.empty();
        }
        List<Move> moves = rules.moves(position);
        MoveWriter writer = new MoveWriter(rules);
        return moves.stream()
                .filter(move -> rules.victim(position, move) != Move.NOWHERE)
                .findFirst()
                .or(() -> PLAN.stream()
                        .flatMap(step -> moves.stream()
                                .filter(move ->
                                        step.equals(position.at(move.from()) + writer.coordinates(position, move))))
                        .findFirst())
                .or(() -> moves.stream()
                        .filter(move -> cornered(rules, rules.play(position, move)))
                        .findFirst());
    }

    private static boolean cornered(VariantRules rules, Position position) {
        return rules.moves(position).stream()
                .allMatch(move -> rules.reach().attacked(rules.play(position, move), move.to(), Position.WHITE));
    }
}
