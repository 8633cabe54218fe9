package igroteka.games.renju;

import igroteka.game.Fields;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.games.renju.Variant.Ban;
import igroteka.games.renju.Variant.Switch;
import igroteka.text.Message;
import java.util.List;
import java.util.function.Function;

/** Renju and the other games of five stones in a row. */
public final class RenjuFamily {
    private static final Option SIZE = Option.size("15", List.of("15", "19"));
    private static final String FAR_SECOND = "far-second";
    private static final String BLACK_ONLY = "black-only";
    /** The smallest board with room outside its central 5×5 square. */
    private static final int ROOMY = 7;

    public static final List<GameType> GAMES = List.of(
            type("renju", List.of(SIZE), rules -> new Variant(size(rules), Ban.RENJU, Switch.CENTRE_FIRST)),
            type(
                    "gomoku",
                    List.of(SIZE, Option.flag(FAR_SECOND, false, Message.of("renju.option.far-second"))),
                    rules -> rules.flag(FAR_SECOND)
                            ? new Variant(
                                    rules.side("size", ROOMY, Variant.LARGEST),
                                    Ban.NONE,
                                    Switch.CENTRE_FIRST,
                                    Switch.FAR_SECOND)
                            : new Variant(size(rules), Ban.NONE)),
            type(
                    "gomoku-shared-centre",
                    List.of(SIZE),
                    rules -> new Variant(size(rules), Ban.NONE, Switch.CENTRE_FIRST, Switch.SHARED_CENTRE)),
            type(
                    "anti-renju",
                    List.of(SIZE, Option.flag(BLACK_ONLY, false, Message.of("renju.option.black-only"))),
                    rules -> new Variant(
                            size(rules),
                            rules.flag(BLACK_ONLY) ? Ban.BLACK_OPEN_FOUR : Ban.OPEN_FOUR,
                            Switch.CENTRE_FIRST)),
            type(
                    "old-renju",
                    List.of(SIZE),
                    rules -> new Variant(size(rules), Ban.DOUBLE_THREE, Switch.CENTRE_FIRST, Switch.LIMITED_STOCK)),
            type(
                    "pente",
                    List.of(Option.size("19", SIZE.choices())),
                    rules -> new Variant(size(rules), Ban.NONE, Switch.CAPTURES)));

    private RenjuFamily() {}

    private static GameType type(String name, List<Option> options, Function<Fields, Variant> variant) {
        return new GameType(name, Message.of("renju.title." + name), options, rules -> new Renju(variant.apply(rules)));
    }

    private static int size(Fields rules) {
        return rules.side("size", Variant.SMALLEST, Variant.LARGEST);
    }
}
