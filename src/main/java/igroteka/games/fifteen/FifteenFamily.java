package igroteka.games.fifteen;

import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.Message;
import java.util.List;

/** The sliding puzzle, on boxes from 2×2 to 4×4. */
public final class FifteenFamily {
    public static final List<GameType> GAMES = List.of(new GameType(
            "fifteen",
            Message.of("fifteen.title"),
            List.of(Option.size("4", Option.range(2, 4))),
            rules -> new Fifteen(rules.side("size", 2, 4))));

    private FifteenFamily() {}
}
