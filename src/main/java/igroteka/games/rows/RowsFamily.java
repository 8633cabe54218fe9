package igroteka.games.rows;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Grid;
import igroteka.game.Fields;
import igroteka.game.Game;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.Message;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Noughts and crosses and its relatives. */
public final class RowsFamily {
    private static final int LARGEST = 26;
    private static final int LONGEST_ROW = 12;
    private static final int LARGEST_FOR_POINTS = 8;

    private static final Option SIZE =
            Option.size("3x3", List.of("3x3", "4x3", "4x4", "5x5", "6x5", "6x6", "10x10", "15x15", "19x19"));
    private static final Option LENGTH = new Option("k", "3", Message.of("rows.length"), Option.range(3, 6));
    private static final Option MISERE = Option.flag("misere", false, Message.of("rows.misere"));
    private static final Option PAIRS =
            new Option("pairs", "a1-b1,b2-c2,a3-b3", Message.of("rows.overlay-pairs"), List.of());
    private static final Option PERIOD = new Option("period", "0", Message.of("rows.period"), List.of());
    private static final Option CUBE = Option.size("3", List.of("3", "4"));

    public static final List<GameType> GAMES = List.of(
            type("mnk", rules -> new RowGame(new RaceRules(flat(rules), Marks.empty(0))), SIZE, LENGTH),
            type(
                    "mnk-variant",
                    rules -> game(flat(rules), Marks.empty(0), rules.flag("misere"), rules.flag("wild")),
                    SIZE,
                    LENGTH,
                    MISERE,
                    Option.flag("wild", false, Message.of("rows.wild"))),
            type(
                    "row-or-no-row",
                    rules ->
                            new RowGame(new AnyRowRules(flat(rules), Marks.empty(rules.flag("noughts-first") ? 1 : 0))),
                    SIZE,
                    LENGTH,
                    Option.flag("noughts-first", false, Message.of("rows.noughts-first"))),
            type(
                    "word-cards",
                    rules -> new WordCards(rules.list("words")),
                    new Option(
                            "words",
                            "сок,клин,река,бусы,небо,рыба,сеть,нить,рот",
                            Message.of("rows.words"),
                            List.of())),
            type(
                    "mnk-cube",
                    RowsFamily::cubeGame,
                    CUBE,
                    MISERE,
                    Option.flag("centre", true, Message.of("rows.centre"))),
            type(
                    "no-row-cube",
                    rules -> new NoRowPuzzle(new NoRowRules(cube(rules), rules.number("crosses", 1, 64))),
                    CUBE,
                    new Option("crosses", "16", Message.of("rows.side-x"), Option.range(14, 17))),
            type(
                    "triples",
                    rules -> new RowGame(new TriplesRules(forPoints(rules))),
                    Option.size("6x6", List.of("4x4", "5x5", "6x6"))),
            type(
                    "long-rows",
                    rules -> new RowGame(new LongRowsRules(forPoints(rules))),
                    Option.size("8x8", List.of("4x4", "6x6", "8x8"))),
            type("mnk-pairing", rules -> paired(rules, PairedGame::new), SIZE, LENGTH, PAIRS, PERIOD),
            type("pairing-gap", rules -> paired(rules, GapPuzzle::new), SIZE, LENGTH, PAIRS, PERIOD),
            type(
                    "hasami-shogi",
                    RowsFamily::hasami,
                    Option.size("9", List.of("8", "9")),
                    Option.flag("diagonal", false, Message.of("rows.diagonal")),
                    Option.flag("across", true, Message.of("rows.across"))));

    private RowsFamily() {}

    private static GameType type(String name, Function<Fields, Game<?, ?>> factory, Option... options) {
        return new GameType(name, Message.of("rows.title." + name), List.of(options), factory);
    }

    private static Board flat(Fields rules) {
        return Board.flat(new Grid(rules.size("size", 1, LARGEST)), rules.number("k", 2, LONGEST_ROW));
    }

    private static Board cube(Fields rules) {
        return Board.cube(rules.number("size", 3, 4));
    }

    private static Grid forPoints(Fields rules) {
        return new Grid(rules.size("size", 3, LARGEST_FOR_POINTS));
    }

    private static RowGame game(Board board, Marks start, boolean misere, boolean wild) {
        return new RowGame(
                misere || wild
                        ? new RowRules(board, start, misere ? RowRules.Row.LOSES : RowRules.Row.WINS, wild)
                        : new RaceRules(board, start));
    }

    private static RowGame cubeGame(Fields rules) {
        Board board = cube(rules);
        Bits closed = Bits.of(IntStream.range(0, board.cells())
                .filter(cell -> !rules.flag("centre") && board.opposite(cell) == cell));
        return game(board, new Marks(Bits.EMPTY, Bits.EMPTY, closed, 0), rules.flag("misere"), false);
    }

    private static Game<?, ?> paired(Fields rules, BiFunction<Board, Pairing, Game<?, ?>> game) {
        Board board = flat(rules);
        return game.apply(board, new Pairing(board, rules.list("pairs"), rules.number("period", 0, LARGEST)));
    }

    private static Hasami hasami(Fields rules) {
        int side = rules.side("size", 7, 9);
        return new Hasami(side, rules.flag("across"), rules.flag("diagonal"));
    }
}
