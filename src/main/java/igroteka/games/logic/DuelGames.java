package igroteka.games.logic;

import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.Message;
import java.util.List;

/** The small duels of taking counters and drawing lines. */
public final class DuelGames {
    public static final List<GameType> GAMES = List.of(
            new GameType(
                    "tac-tix",
                    Message.of("duels.tac-tix.title"),
                    List.of(Option.size("4", Option.range(2, 6))),
                    rules -> new TacTix(rules.side("size", 2, 7))),
            new GameType(
                    "chomp",
                    Message.of("duels.chomp.title"),
                    List.of(Option.size("5x3", List.of("4x3", "5x3", "5x5", "6x2", "7x4", "8x6"))),
                    rules -> new Chomp(rules.size("size", 2, 10))),
            new GameType("bridg-it", Message.of("duels.bridg-it.title"), List.of(), rules -> new BridgIt()),
            new GameType(
                    "sim",
                    Message.of("duels.sim.title"),
                    List.of(new Option("points", "6", Message.of("duels.sim.points"), Option.range(4, 8))),
                    rules -> new Sim(rules.number("points", 3, 8))),
            new GameType(
                    "take-even",
                    Message.of("duels.take-even.title"),
                    List.of(
                            new Option(
                                    "stones",
                                    "27",
                                    Message.of("logic.nim.stones"),
                                    List.of("9", "13", "15", "25", "27")),
                            new Option("limit", "4", Message.of("logic.nim.limit"), Option.range(2, 6))),
                    rules -> new TakeEven(rules.number("stones", 1, 59), rules.number("limit", 1, 9))),
            new GameType(
                    "kayles",
                    Message.of("duels.kayles.title"),
                    List.of(new Option("length", "9", Message.of("duels.kayles.length"), Option.range(3, 12))),
                    rules -> new Skittles(false, "1".repeat(rules.number("length", 1, Skittles.LONGEST_ROW)))),
            new GameType(
                    "twopins", Message.of("duels.twopins.title"), List.of(), rules -> new Skittles(true, "21212112")));

    private DuelGames() {}
}
