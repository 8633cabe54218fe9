package igroteka.games.chess;

import igroteka.game.Fact;
import igroteka.game.Finding;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The players put their pieces behind the pawns in turn, and then play.
 *
 * @param copied whether each piece is at once matched by the other side's on the same file
 */
record BackRanks(boolean copied) implements Twist {
    @Override
    public Message explanation() {
        return Message.of(copied ? "fairy.rules-shuffle-copied" : "fairy.rules-shuffle");
    }

    @Override
    public void addMoves(VariantRules rules, Position position, List<Move> moves) {
        if (Deployment.holds(position, position.turn())) {
            Variant variant = rules.variant();
            moves.clear();
            new Pocket().addMoves(rules, position, moves);
            moves.removeIf(move -> variant.board().rank(variant.cell(move.to()), position.turn()) != 0);
        }
    }

    @Override
    public Optional<Message> veto(VariantRules rules, Position before, Move move, Position after) {
        return move.kind() != Move.Kind.DROP && Deployment.holds(before, before.turn())
                ? Optional.of(explanation())
                : Optional.empty();
    }

    @Override
    public void afterMove(VariantRules rules, Position before, Move move, Position.Draft after) {
        if (move.kind() == Move.Kind.DROP) {
            after.clock = 0;
            if (copied) {
                char copy = Position.man(move.man(), after.turn);
                after.men[(move.to() % 8) + (after.turn == Position.WHITE ? 0 : 56)] = copy;
                after.hand = after.hand.replaceFirst(String.valueOf(copy), "");
            }
        }
    }

    @Override
    public List<Fact<Position>> facts(VariantRules rules) {
        return List.of(
                count("ranks", rank -> true, 1),
                count("arrays", rank -> true, copied ? 1 : 2),
                count("ranks-with-bishops-apart", BackRanks::bishopsApart, 1),
                count("fischer-ranks", rank -> bishopsApart(rank) && rank.matches(".*R.*K.*R.*"), 1));
    }

    private static boolean bishopsApart(String rank) {
        return (rank.indexOf('B') + rank.lastIndexOf('B')) % 2 == 1;
    }

    private static Fact<Position> count(String name, Predicate<String> wanted, int freeSides) {
        return new Fact<>(name, (position, budget) -> {
            long ranks = orders("", "KQRRBBNN").filter(wanted).count();
            return Finding.of(freeSides == 1 ? ranks : ranks * ranks, Message.of("fairy.method-ranks"));
        });
    }

    private static Stream<String> orders(String placed, String left) {
        return left.isEmpty()
                ? Stream.of(placed)
                : left.chars()
                        .distinct()
                        .mapToObj(Character::toString)
                        .flatMap(man -> orders(placed + man, left.replaceFirst(man, "")));
    }
}
