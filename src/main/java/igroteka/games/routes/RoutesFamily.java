package igroteka.games.routes;

import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.Message;
import java.util.List;

/** The puzzles about leading one piece over the board. */
public final class RoutesFamily {
    static final int SMALLEST_BOARD = 3;
    static final int LARGEST_BOARD = 10;

    public static final List<GameType> GAMES = List.of(new GameType(
            "attila",
            Message.of("routes.attila"),
            List.of(Option.size("8", Option.range(SMALLEST_BOARD, LARGEST_BOARD))),
            rules -> new Attila(rules.side("size", SMALLEST_BOARD, LARGEST_BOARD))));

    private RoutesFamily() {}
}
