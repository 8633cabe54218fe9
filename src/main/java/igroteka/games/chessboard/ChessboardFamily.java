package igroteka.games.chessboard;

import igroteka.engine.geometry.Grid;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.Message;
import java.util.List;

/** The puzzles and exhibits that need nothing but the board. */
public final class ChessboardFamily {
    static final int SIDE = 8;

    public static final List<GameType> GAMES = List.of(
            new GameType("wheat", Message.of("chessboard.wheat"), List.of(), rules -> new Wheat()),
            new GameType(
                    "four-diamonds",
                    Message.of("chessboard.diamonds"),
                    List.of(new Option("diamonds", "a1,b2,c3,d4", Message.of("chessboard.diamonds"), List.of())),
                    rules -> new Diamonds(rules.cells("diamonds", Grid.square(SIDE)))),
            new GameType(
                    "missing-square",
                    Message.of("chessboard.paradox"),
                    List.of(),
                    rules -> new Dissection(new MissingSquare())),
            new GameType(
                    "pythagoras",
                    Message.of("chessboard.pythagoras"),
                    List.of(new Option("leg", "3", Message.of("chessboard.leg"), Option.range(2, SIDE - 2))),
                    rules -> new Dissection(new Pythagoras(rules.number("leg", 2, SIDE - 2)))),
            new GameType(
                    "domino-tiling",
                    Message.of("chessboard.dominoes"),
                    List.of(
                            Option.size("8", List.of("4", "6", "8")),
                            new Option("cuts", "0", Message.of("chessboard.cuts"), List.of("0", "2"))),
                    rules -> new Dominoes(new Grid(rules.size("size", 2, SIDE)), rules.number("cuts", 0, 2))));

    private ChessboardFamily() {}
}
