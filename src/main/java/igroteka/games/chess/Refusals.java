package igroteka.games.chess;

import igroteka.text.Message;
import java.util.List;
import java.util.Optional;

/** Says why a move cannot be made. */
final class Refusals {
    private Refusals() {}

    static Optional<Message> of(VariantRules rules, Position position, Move move) {
        List<Move> legal = rules.moves(position);
        if (legal.contains(move)) {
            return Optional.empty();
        }
        List<Move> attempts = rules.attempts(position);
        if (!attempts.contains(move)) {
            return Optional.of(impossible(rules, position, move, attempts));
        }
        if (!rules.safe(position, move)) {
            return Optional.of(unsafe(rules, position, move));
        }
        return rules.veto(position, move)
                .or(() -> rules.variant().twists().stream()
                        .filter(twist -> twist.compulsory(rules, position, legal.get(0))
                                && !twist.compulsory(rules, position, move))
                        .findFirst()
                        .map(twist -> Message.of("chess.compulsory", twist.explanation())));
    }

    private static Message impossible(VariantRules rules, Position position, Move move, List<Move> attempts) {
        Variant variant = rules.variant();
        if (move.kind() == Move.Kind.CASTLING) {
            return Message.of(position.castling(move).isPresent() ? "chess.castling-blocked" : "chess.castling-lost");
        }
        if (move.kind() != Move.Kind.PLAIN) {
            return Message.of("chess.no-such-move");
        }
        if (position.empty(move.from())) {
            return Message.of("chess.nobody", variant.name(move.from()));
        }
        if (!position.holds(move.from(), position.turn())) {
            return Message.of(position.turn() == Position.WHITE ? "chess.white-to-move" : "chess.black-to-move");
        }
        List<Message> promotions = attempts.stream()
                .filter(other -> other.promotes() && other.from() == move.from() && other.to() == move.to())
                .map(other -> variant.kind(other.man()).title())
                .toList();
        if (!promotions.isEmpty()) {
            return Message.of("chess.choose-promotion", promotions);
        }
        if (move.promotes() && attempts.contains(Move.of(move.from(), move.to()))) {
            return Message.of("chess.no-promotion");
        }
        if (move.from() != move.to() && position.holds(move.to(), position.turn())) {
            return Message.of("chess.own-man", variant.name(move.to()));
        }
        return Message.of(
                "chess.cannot-reach",
                variant.kind(position.at(move.from())).title(),
                variant.name(move.from()),
                variant.name(move.to()));
    }

    private static Message unsafe(VariantRules rules, Position position, Move move) {
        boolean check = rules.inCheck(position);
        if (move.kind() == Move.Kind.CASTLING) {
            int landing = position.castling(move).orElseThrow().kingTo();
            boolean into = rules.reach().attacked(position, landing, 1 - position.turn());
            return Message.of(
                    check ? "chess.castling-in-check" : into ? "chess.into-check" : "chess.castling-through-check");
        }
        if (move.kind() == Move.Kind.PLAIN && move.from() != move.to() && rules.royal(position, move.to())) {
            return Message.of("chess.king-not-taken");
        }
        if (move.kind() == Move.Kind.PLAIN && rules.royal(position, move.from())) {
            return Message.of("chess.into-check");
        }
        return Message.of(check ? "chess.in-check" : "chess.pinned");
    }
}
