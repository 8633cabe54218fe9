package igroteka.games.draughts;

import igroteka.game.Fields;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The games of draughts, each stated as its differences from the Russian game. */
public final class DraughtsFamily {
    private static final Option GIVEAWAY = Option.flag("giveaway", false, Message.of("draughts.option-giveaway"));

    public static final List<GameType> GAMES = List.of(
            type("russian", rules -> russian()),
            type("international", DraughtsFamily::international, Option.size("10", List.of("8", "10", "12"))),
            type(
                    "english",
                    rules -> Variant.of(
                            8,
                            40,
                            Switch.NO_BACKWARD_CAPTURE,
                            Switch.SHORT_KINGS,
                            Switch.LATE_CROWN,
                            Switch.BLACK_STARTS)),
            type("turkish", rules -> turkish()),
            type("armenian", rules -> turkish().with(Switch.DIAGONAL_STEPS)),
            type("columns", rules -> russian().with(Switch.COLUMNS)),
            type("self-eaters", rules -> russian().with(Switch.SELF_CAPTURE)),
            type("stavropol", rules -> russian().with(Switch.EITHER_COLOUR)));

    private DraughtsFamily() {}

    private static Variant russian() {
        return Variant.of(8, 15);
    }

    private static Variant international(Fields rules) {
        int side = rules.side("size", 8, 12);
        if (side % 2 != 0) {
            throw new BadInput("draughts.odd-size", side);
        }
        return Variant.of(side, 25, Switch.MAJORITY, Switch.LATE_CROWN);
    }

    private static Variant turkish() {
        return Variant.of(8, 50, Switch.STRAIGHT, Switch.NO_BACKWARD_CAPTURE, Switch.MAJORITY, Switch.LATE_CROWN);
    }

    /** Any of the games can be played as giveaway. */
    private static GameType type(String name, Function<Fields, Variant> variant, Option... options) {
        return new GameType(
                "draughts-" + name,
                Message.of("draughts.title-" + name),
                Stream.concat(Stream.of(options), Stream.of(GIVEAWAY)).toList(),
                rules -> new Draughts(
                        rules.flag(GIVEAWAY.name())
                                ? variant.apply(rules).with(Switch.GIVEAWAY)
                                : variant.apply(rules)));
    }
}
