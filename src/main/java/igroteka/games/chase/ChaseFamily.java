package igroteka.games.chase;

import igroteka.engine.geometry.Grid;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.Message;
import java.util.List;

/** The games of pursuit. */
public final class ChaseFamily {
    static final int SMALLEST_BOARD = 3;

    public static final List<GameType> GAMES = List.of(new GameType(
            "cat-and-mouse",
            Message.of("chase.title"),
            List.of(
                    Option.size("8", Option.range(SMALLEST_BOARD, ChaseTable.LARGEST_BOARD)),
                    new Option("cats", "2", Message.of("chase.option-cats"), Option.range(1, ChaseTable.MOST_CATS)),
                    Option.flag("anywhere", false, Message.of("chase.option-anywhere")),
                    Option.flag("double-step", false, Message.of("chase.option-double-step"))),
            rules -> new CatAndMouse(new ChaseRules(
                    Grid.square(rules.side("size", SMALLEST_BOARD, ChaseTable.LARGEST_BOARD)),
                    rules.number("cats", 1, ChaseTable.MOST_CATS),
                    rules.flag("anywhere"),
                    rules.flag("double-step")))));

    private ChaseFamily() {}
}
