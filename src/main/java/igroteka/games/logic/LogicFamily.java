package igroteka.games.logic;

import igroteka.game.Fields;
import igroteka.game.Game;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.Message;
import java.util.List;
import java.util.function.Function;

/** The games that have a short winning rule. */
public final class LogicFamily {
    private static final List<Integer> HEAPS = List.of(3, 4, 5);

    public static final List<GameType> GAMES = List.of(
            game("nim", rules -> new Nim(HEAPS, Nim.LARGEST_HEAP, false)),
            game("nim-misere", rules -> new Nim(HEAPS, Nim.LARGEST_HEAP, true)),
            game(
                    "bachet",
                    rules -> new Nim(
                            List.of(rules.number("stones", 1, Nim.LARGEST_HEAP)), rules.number("limit", 1, 10), false),
                    new Option("stones", "15", Message.of("logic.nim.stones"), Option.range(10, 30)),
                    new Option("limit", "3", Message.of("logic.nim.limit"), Option.range(2, 7))));

    private LogicFamily() {}

    private static GameType game(String name, Function<Fields, Game<?, ?>> factory, Option... options) {
        return new GameType(name, Message.of("logic.title." + name), List.of(options), factory);
    }
}
