package igroteka.games.swaps;

import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.Message;
import java.util.List;

/** The puzzles in which white and black knights change places. */
public final class SwapsFamily {
    public static final List<GameType> GAMES = List.of(
            new GameType(
                    "guarini",
                    Message.of("swaps.guarini"),
                    List.of(Option.flag("peaceful", false, Message.of("swaps.peaceful"))),
                    rules -> new Guarini(rules.flag("peaceful"))),
            new GameType(
                    "danube",
                    Message.of("swaps.danube"),
                    List.of(Option.flag("row", false, Message.of("swaps.row"))),
                    rules -> new Danube(rules.flag("row"))));

    private SwapsFamily() {}
}
