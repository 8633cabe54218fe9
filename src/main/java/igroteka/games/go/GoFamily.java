package igroteka.games.go;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.game.Fields;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.List;

/** Go on boards from 5×5 to 19×19. */
public final class GoFamily {
    public static final List<GameType> GAMES = List.of(new GameType(
            "go",
            Message.of("go.title"),
            List.of(
                    Option.size("19", List.of("5", "7", "9", "13", "19")),
                    new Option(
                            "handicap",
                            "0",
                            Message.of("go.handicap"),
                            List.of("0", "2", "3", "4", "5", "6", "7", "8", "9")),
                    new Option("komi", "5.5", Message.of("go.komi"), List.of("0.5", "5.5", "6.5", "7.5"))),
            GoFamily::create));

    private GoFamily() {}

    private static Go create(Fields rules) {
        Lattice lattice = new Lattice(rules.side("size", 5, 19));
        String komi = rules.text("komi").replace(',', '.');
        if (!komi.matches("\\d{1,3}(\\.[05]0*)?")) {
            throw new BadInput("go.bad-komi", rules.text("komi"));
        }
        Bits handicap = handicap(lattice.grid(), rules.number("handicap", 0, 9));
        Stones start = Stones.of(handicap, Bits.EMPTY, handicap.isEmpty() ? Stones.BLACK : Stones.WHITE);
        return new Go(new GoRules(lattice, start, Double.parseDouble(komi)));
    }

    /** The customary points: corners, then sides, and the centre for an odd stone. One stone is just the first move. */
    private static Bits handicap(Grid grid, int stones) {
        int size = grid.rows();
        int most = size >= 9 && size % 2 == 1 ? 9 : 4;
        if (stones > most) {
            throw new BadInput("go.bad-handicap", size, most);
        }
        int low = size >= 12 ? 3 : size >= 7 ? 2 : 1;
        int high = size - 1 - low;
        int middle = size / 2;
        List<Cell> points = List.of(
                new Cell(low, low),
                new Cell(high, high),
                new Cell(low, high),
                new Cell(high, low),
                new Cell(low, middle),
                new Cell(high, middle),
                new Cell(middle, low),
                new Cell(middle, high));
        return stones > 4 && stones % 2 == 1
                ? grid.bits(points.subList(0, stones - 1)).with(grid.index(new Cell(middle, middle)))
                : grid.bits(points.subList(0, stones == 1 ? 0 : stones));
    }
}
