package igroteka.games.logic;

import igroteka.engine.geometry.Size;
import igroteka.game.Fields;
import igroteka.game.Game;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.Message;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The games that have a short winning rule. */
public final class LogicFamily {
    private static final List<Integer> HEAPS = List.of(3, 4, 5);

    private static final int LONGEST_SIDE = 16;
    private static final int MOST_QUEENS = 11;

    public static final List<GameType> GAMES = List.of(
            game("nim", rules -> new Nim(HEAPS, Nim.LARGEST_HEAP, false)),
            game("nim-misere", rules -> new Nim(HEAPS, Nim.LARGEST_HEAP, true)),
            game(
                    "bachet",
                    rules -> new Nim(
                            List.of(rules.number("stones", 1, Nim.LARGEST_HEAP)), rules.number("limit", 1, 10), false),
                    new Option("stones", "15", Message.of("logic.nim.stones"), Option.range(10, 30)),
                    new Option("limit", "3", Message.of("logic.nim.limit"), Option.range(2, 7))),
            square("knight-and-camel", 4, KnightAndCamel::new),
            oblong("knight-game", 3, KnightGame::new, "6x3", "3x3", "5x3", "4x4", "7x3", "5x5", "7x7", "8x8"),
            square("corner-the-queen", 3, side -> new Corner(side, Runner.QUEEN)),
            square("corner-the-rook", 3, side -> new Corner(side, Runner.ROOK)),
            square("corner-the-king", 3, side -> new Corner(side, Runner.KING)),
            square("corner-the-knight", 3, side -> new Corner(side, Runner.KNIGHT)),
            square("wythoff", 3, Wythoff::new),
            oblong("rook-nim", 1, RookNim::new, "2x8", "3x8", "4x8", "5x8", "8x8"),
            game(
                    "domino-grid",
                    rules -> new DominoGrid(rules.number("highest", 2, 6)),
                    new Option("highest", "6", Message.of("logic.grid.highest"), Option.range(2, 6))),
            oblong("cram", 1, Cram::new, "4x4", "3x3", "5x3", "7x3", "5x4", "6x4", "8x8", "10x6", "11x6"),
            queens("queens-game", QueensDuel::new),
            queens("queens-game-points", QueensDuel.ForPoints::new),
            game(
                    "dawson",
                    rules -> new Dawson(rules.number("files", 1, 20), rules.flag("misere")),
                    new Option("files", "8", Message.of("logic.dawson.files"), Option.range(1, 14)),
                    Option.flag("misere", false, Message.of("logic.dawson.misere"))));

    private LogicFamily() {}

    private static GameType square(String name, int least, IntFunction<Game<?, ?>> game) {
        return game(
                name,
                rules -> game.apply(rules.side("size", least, LONGEST_SIDE)),
                Option.size("8", Option.range(least, LONGEST_SIDE)));
    }

    /** A game on a rectangle; the first of the sizes is the standard one. */
    private static GameType oblong(String name, int least, Function<Size, Game<?, ?>> game, String... sizes) {
        List<String> byArea = Stream.of(sizes)
                .sorted(Comparator.comparingInt(
                        size -> Size.parse("size", size, least, LONGEST_SIDE).area()))
                .toList();
        return game(name, rules -> game.apply(rules.size("size", least, LONGEST_SIDE)), Option.size(sizes[0], byArea));
    }

    private static GameType queens(String name, IntFunction<Game<?, ?>> game) {
        return game(
                name,
                rules -> game.apply(rules.side("size", 1, MOST_QUEENS)),
                Option.size("8", Option.range(4, MOST_QUEENS)));
    }

    private static GameType game(String name, Function<Fields, Game<?, ?>> factory, Option... options) {
        return new GameType(name, Message.of("logic.title." + name), List.of(options), factory);
    }
}
