package igroteka.games.queens;

import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.Message;
import java.util.List;

/** The puzzles about placing queens. */
public final class QueensFamily {
    public static final List<GameType> GAMES = List.of(new GameType(
            "queens",
            Message.of("queens.title"),
            List.of(Option.size("8", Option.range(1, Completions.LARGEST_BOARD))),
            rules -> new Queens(rules.side("size", 1, Completions.LARGEST_BOARD))));

    private QueensFamily() {}
}
