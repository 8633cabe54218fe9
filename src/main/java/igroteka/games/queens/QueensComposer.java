package igroteka.games.queens;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.game.Composer;
import igroteka.game.Fields;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;

/** A few peaceful queens, to which the reader adds the rest. */
record QueensComposer(OptionalInt fixedSide) implements Composer {
    private static final int SIDE_AT_LEVEL_ZERO = 5;

    @Override
    public Composer under(Fields fixed) {
        return fixed.has("size")
                ? new QueensComposer(OptionalInt.of(fixed.side("size", 1, Completions.LARGEST_BOARD)))
                : this;
    }

    @Override
    public List<Integer> scale() {
        return List.of(6, 9, 12, 15);
    }

    @Override
    public Draft propose(Random random, int level) {
        int side = fixedSide.orElse(SIDE_AT_LEVEL_ZERO + (level + 1) / 2 + random.nextInt(3));
        int given = Math.max(1, side - level - 1 - random.nextInt(3));
        Grid grid = Grid.square(side);
        List<Cell> squares = new ArrayList<>(grid.cells());
        Collections.shuffle(squares, random);
        List<Cell> queens = new ArrayList<>();
        for (Cell square : squares) {
            if (queens.size() < given && queens.stream().noneMatch(queen -> inLine(queen, square))) {
                queens.add(square);
            }
        }
        return new Draft(
                fixedSide.isPresent() ? Map.of() : Map.of("size", String.valueOf(side)),
                Fields.write("queens", grid.names(queens).stream().sorted().toList()),
                "within " + Math.max(1, side - queens.size()),
                Message.of("queens.task-complete", side - queens.size()),
                List.of(Message.of("queens.hint-complete")));
    }

    private static boolean inLine(Cell one, Cell other) {
        int across = Math.abs(one.column() - other.column());
        int along = Math.abs(one.row() - other.row());
        return across == 0 || along == 0 || across == along;
    }
}
