package igroteka.games.queens;

import igroteka.engine.geometry.Grid;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.picture.art.ChessMan;
import igroteka.text.Message;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The puzzles about placing queens and other pieces. */
public final class QueensFamily {
    private static final List<String> PIECES = List.of("king", "queen", "rook", "bishop", "knight");

    public static final List<GameType> GAMES = List.of(
            new GameType(
                    "queens",
                    Message.of("queens.title"),
                    List.of(Option.size("8", Option.range(1, Completions.LARGEST_BOARD))),
                    rules -> new Queens(rules.side("size", 1, Completions.LARGEST_BOARD))),
            muster("peaceful", Truce::new),
            muster("guards", Watch::new));

    private QueensFamily() {}

    private static GameType muster(String name, Function<Range, MusterRules> puzzle) {
        return new GameType(
                name,
                Message.of("muster." + name),
                List.of(
                        Option.size("8", Option.range(3, Range.LARGEST_BOARD)),
                        new Option("piece", "queen", Message.of("muster.piece"), List.of())),
                rules -> new Muster(puzzle.apply(new Range(
                        Grid.square(rules.side("size", 1, Range.LARGEST_BOARD)),
                        ChessMan.valueOf(
                                PIECES.get(rules.oneOf("piece", PIECES)).toUpperCase(Locale.ROOT))))));
    }
}
