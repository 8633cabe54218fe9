package igroteka.games.untouchable;

import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.Message;
import java.util.List;

/** The ending in which White's king may not move. */
public final class UntouchableFamily {
    public static final List<GameType> GAMES = List.of(new GameType(
            "untouchable-king",
            Message.of("untouchable.title"),
            List.of(new Option(
                    "king",
                    "c6",
                    Message.of("untouchable.king-square"),
                    List.of("c6", "c3", "c2", "c1", "d3", "d4", "b2"))),
            rules -> new Untouchable(SiegeRules.GRID.cell(rules.text("king")))));

    private UntouchableFamily() {}
}
