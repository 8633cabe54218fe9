package igroteka.games.chess;

import igroteka.game.Fields;
import igroteka.game.Game;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.Message;
import java.util.List;
import java.util.function.Consumer;

/** Chess and its variants. Each states only how it differs from the orthodox game. */
public final class ChessFamily {
    private static final Option ARRAY = new Option("array", "random", Message.of("chess.array"), List.of());
    private static final int USUAL_NUMBER = 518;

    public static final List<GameType> GAMES = List.of(
            new GameType("chess", Message.of("chess.title"), options(Switches.ALL), ChessFamily::chess),
            new GameType("chess960", Message.of("chess.title-chess960"), List.of(ARRAY), ChessFamily::fischer),
            new GameType("chess-squares", Message.of("chess.title-squares"), List.of(), rules -> new SquareNames()),
            variant(
                    "minichess-gardner",
                    variant -> variant.rectangle(5, 5)
                            .array("rnbqk/ppppp/5/PPPPP/RNBQK w")
                            .run(Variant.SINGLE_STEP)
                            .castling(Castling.NEVER)
                            .explained(Message.of("chess.rules-gardner"))),
            variant(
                    "capablanca",
                    variant -> variant.rectangle(10, 8)
                            .array("rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq")
                            .promotion("QCARBN")
                            .explained(Message.of("chess.rules-capablanca"))),
            variant(
                    "antichess",
                    variant -> variant.piece(Pieces.KING.as(PieceKind.Trait.PLAIN))
                            .promotion("QRBNK")
                            .castling(Castling.NEVER)
                            .twist(new Giveaway())));

    private ChessFamily() {}

    /** A game on the general engine, with the title {@code chess.title-NAME}. */
    static GameType variant(String name, Consumer<Variant.Builder> difference) {
        return new GameType(name, Message.of("chess.title-" + name), options(Switches.COMMON), rules -> {
            Variant.Builder variant = new Variant.Builder();
            difference.accept(variant);
            return new Chess<>(new VariantRules(switched(variant, Switches.COMMON, rules)));
        });
    }

    private static List<Option> options(List<Switches.Switch> switches) {
        return switches.stream().map(Switches.Switch::option).toList();
    }

    private static Variant switched(Variant.Builder variant, List<Switches.Switch> switches, Fields rules) {
        switches.stream()
                .filter(one -> one.set(rules))
                .forEach(one -> one.change().accept(variant, rules));
        return variant.build();
    }

    private static Game<?, ?> chess(Fields rules) {
        Variant variant = switched(new Variant.Builder(), Switches.ALL, rules);
        return variant.differences().isEmpty()
                ? new Chess<>(new OrthodoxRules(variant))
                : new Chess<>(new VariantRules(variant));
    }

    private static Game<?, ?> fischer(Fields rules) {
        boolean random = rules.text(ARRAY.name()).equals(ARRAY.standard());
        Variant variant = new Variant.Builder()
                .shuffled()
                .array(FischerRules.array(
                        random ? USUAL_NUMBER : rules.number(ARRAY.name(), 0, FischerRules.ARRAYS - 1)))
                .explained(Message.of("chess.rules-fischer"))
                .build();
        return new Chess<>(random ? new FischerRules(variant) : new OrthodoxRules(variant));
    }
}
