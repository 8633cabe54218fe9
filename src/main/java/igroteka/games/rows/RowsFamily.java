package igroteka.games.rows;

import igroteka.engine.geometry.Grid;
import igroteka.game.Fields;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.Message;
import java.util.List;

/** Noughts and crosses and its relatives. */
public final class RowsFamily {
    private static final int LARGEST = 26;

    private static final Option SIZE =
            Option.size("3x3", List.of("3x3", "4x3", "4x4", "5x5", "6x5", "6x6", "10x10", "15x15", "19x19"));
    private static final Option LENGTH = new Option("k", "3", Message.of("rows.length"), Option.range(3, 6));

    public static final List<GameType> GAMES = List.of(new GameType(
            "mnk",
            Message.of("rows.title"),
            List.of(SIZE, LENGTH),
            rules -> new RowGame(new RowRules(flat(rules), Marks.empty(0), RowRules.Row.WINS, false))));

    private RowsFamily() {}

    private static Board flat(Fields rules) {
        return Board.flat(new Grid(rules.size("size", 1, LARGEST)), rules.number("k", 2, 12));
    }
}
