package igroteka.games.mills;

import igroteka.engine.geometry.Grid;
import igroteka.game.Fields;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.Message;
import igroteka.text.Names;
import java.util.List;
import java.util.stream.Stream;

/** The games of placing and then moving. */
public final class MillsFamily {
    private static final int SMALLEST_SIDE = 3;
    private static final int LARGEST_SIDE = 6;
    private static final List<String> MILL_BOARDS = List.of("squares", "snail", "hexagons");
    private static final List<String> STEPS =
            Stream.of(Boards.Steps.values()).map(Names::of).toList();
    private static final String NOWHERE = "none";

    public static final List<GameType> GAMES = List.of(
            new GameType(
                    "sliding-row",
                    Message.of("mills.title-sliding"),
                    List.of(
                            Option.size("3", Option.range(SMALLEST_SIDE, LARGEST_SIDE)),
                            new Option("pieces", "3", Message.of("mills.option-pieces"), Option.range(3, 4)),
                            new Option("row", "3", Message.of("mills.option-row"), Option.range(3, 4)),
                            new Option("steps", "straight", Message.of("mills.option-steps"), STEPS),
                            Option.flag("blocks", false, Message.of("mills.option-blocks")),
                            Option.flag("placed-wins", true, Message.of("mills.option-placed-wins")),
                            new Option("barred", NOWHERE, Message.of("mills.option-barred"), List.of(NOWHERE, "b2"))),
                    MillsFamily::slidingRow),
            new GameType(
                    "mill",
                    Message.of("mills.title-mill"),
                    List.of(new Option("board", "squares", Message.of("mills.option-board"), MILL_BOARDS)),
                    rules -> new MenGame(
                            switch (rules.oneOf("board", MILL_BOARDS)) {
                                case 0 -> new MillRules(Boards.squares(), 9);
                                case 1 -> new MillRules(Boards.snail(), 12);
                                default -> new MillRules(Boards.hexagons(), 13);
                            })),
            new GameType(
                    "tri-hex",
                    Message.of("mills.title-tri-hex"),
                    List.of(),
                    rules -> new MenGame(
                            new SlidingRules(Boards.triHex(), new SlidingRules.Switches(4, false, true, 0)),
                            Message.of("mills.rules-tri-hex"))),
            new GameType(
                    "bolotudu",
                    Message.of("mills.title-bolotudu"),
                    List.of(),
                    rules -> new MenGame(new BolotuduRules())));

    private MillsFamily() {}

    private static MenGame slidingRow(Fields rules) {
        Grid grid = new Grid(rules.size("size", SMALLEST_SIDE, LARGEST_SIDE));
        Boards.Steps steps = Boards.Steps.values()[rules.oneOf("steps", STEPS)];
        int row = rules.number("row", 3, Math.min(SlidingRules.LONGEST_ROW, Math.max(grid.columns(), grid.rows())));
        Board board = Boards.rectangle(grid, steps, row, rules.flag("blocks"));
        long barred =
                rules.text("barred").equals(NOWHERE) ? 0 : board.graph().mask(rules.cells("barred", board.graph()));
        SlidingRules.Switches switches = new SlidingRules.Switches(
                rules.number("pieces", row, grid.size().area()),
                steps != Boards.Steps.NONE,
                rules.flag("placed-wins"),
                barred);
        return new MenGame(
                new SlidingRules(board, switches),
                Message.of("mills.rules-steps-" + Names.of(steps)),
                Message.of(rules.flag("blocks") ? "mills.rules-row-or-block" : "mills.rules-row", row));
    }
}
