package igroteka.games.slither;

import igroteka.engine.geometry.Grid;
import igroteka.game.Fields;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.Message;
import java.util.List;

/** Slither, and the puzzles of drawing a guide line and red links for it. */
public final class SlitherFamily {
    private static final int SMALLEST = 2;
    private static final int LARGEST = 10;
    private static final Option SIZE = Option.size(
            "5x6",
            List.of(
                    "2x2", "2x3", "3x3", "3x4", "3x5", "4x4", "4x5", "5x5", "5x6", "6x6", "6x7", "7x7", "8x8", "9x9",
                    "10x10"));
    private static final Option GUIDE =
            new Option("guide", Pairing.COMPUTED, Message.of("slither.guide"), List.of(Pairing.COMPUTED));

    public static final List<GameType> GAMES = List.of(
            new GameType(
                    "slither",
                    Message.of("slither.title"),
                    List.of(SIZE, GUIDE),
                    rules -> new Slither(grid(rules), rules.text("guide"))),
            new GameType(
                    "slither-guide", Message.of("slither.guide"), List.of(SIZE), rules -> new GuidePuzzle(grid(rules))),
            new GameType(
                    "slither-pairs",
                    Message.of("slither.pairing"),
                    List.of(SIZE),
                    rules -> new PairsPuzzle(grid(rules))));

    private SlitherFamily() {}

    private static Grid grid(Fields rules) {
        return new Grid(rules.size("size", SMALLEST, LARGEST));
    }
}
