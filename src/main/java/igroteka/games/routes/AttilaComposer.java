package igroteka.games.routes;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.solve.Budget;
import igroteka.game.Composer;
import igroteka.game.Fields;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;

/** A board set on fire at random, on which the reader finds the shortest raid. */
record AttilaComposer(OptionalInt fixedSide) implements Composer {
    private static final int SIDE_AT_LEVEL_ZERO = 4;
    private static final int LEAST_PERCENT_BURNING = 30;
    private static final int SPREAD_OF_PERCENT = 25;
    private static final int SHORTEST_RAID = 4;

    @Override
    public Composer under(Fields fixed) {
        return fixed.has("size") ? new AttilaComposer(OptionalInt.of(side(fixed))) : this;
    }

    private static int side(Fields rules) {
        return rules.side("size", RoutesFamily.SMALLEST_BOARD, RoutesFamily.LARGEST_BOARD);
    }

    @Override
    public List<Integer> scale() {
        return List.of(9, 13, 17, 21);
    }

    @Override
    public Draft propose(Random random, int level) {
        int side = fixedSide.orElse(SIDE_AT_LEVEL_ZERO + (level + 1) / 2 + random.nextInt(2));
        Grid grid = Grid.square(side);
        List<Cell> squares = new ArrayList<>(grid.cells());
        Collections.shuffle(squares, random);
        int fires = squares.size() * (LEAST_PERCENT_BURNING + random.nextInt(SPREAD_OF_PERCENT)) / 100;
        return new Draft(
                fixedSide.isPresent() ? Map.of() : Map.of("size", String.valueOf(side)),
                "knight=" + grid.name(squares.get(0)) + " king=" + grid.name(squares.get(1)) + " "
                        + Fields.write(
                                "burning",
                                grid.names(squares.subList(2, 2 + fires)).stream()
                                        .sorted()
                                        .toList()),
                "solve",
                Message.of("routes.goal"),
                List.of(Message.of("routes.hint-two-roads")));
    }

    @Override
    public Optional<Draft> finish(Draft draft, int level, Budget budget) {
        Attila game = new Attila(side(new Fields(draft.rules())));
        return game.rules()
                .value(game.readPosition(draft.position()), budget)
                .map(value -> value.plies().orElse(0))
                .filter(moves -> moves >= Math.max(SHORTEST_RAID, 2 * level))
                .map(moves -> draft.asking("within " + moves, Message.of("routes.task-raid", moves)));
    }
}
