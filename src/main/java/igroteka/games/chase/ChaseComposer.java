package igroteka.games.chase;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import igroteka.engine.solve.Budget;
import igroteka.game.Composer;
import igroteka.game.Fields;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** A mouse for which the reader places the cats, or a chase that has begun and is the mover's to win. */
record ChaseComposer(Fields fixed) implements Composer {
    private static final int SIDE_AT_LEVEL_ZERO = 4;

    @Override
    public Composer under(Fields options) {
        return new ChaseComposer(options);
    }

    @Override
    public List<Integer> scale() {
        return List.of(8, 11, 13, 16);
    }

    @Override
    public Draft propose(Random random, int level) {
        int side = fixed.has("size")
                ? fixed.side("size", ChaseFamily.SMALLEST_BOARD, ChaseTable.LARGEST_BOARD)
                : SIDE_AT_LEVEL_ZERO + level + random.nextInt(2);
        Map<String, String> rules = fixed.has("size") ? Map.of() : Map.of("size", String.valueOf(side));
        Grid grid = Grid.square(side);
        Cell mouse = new Cell(1 + random.nextInt(side - 2), 1 + random.nextInt(side - 2));
        String position = "mouse=" + grid.name(mouse);
        List<Message> pincer = List.of(Message.of("chase.hint-pincer"));
        if (random.nextBoolean()) {
            return new Draft(rules, position, "win", Message.of("chase.task-place"), pincer);
        }
        int cats = fixed.has("cats") ? fixed.number("cats", 1, ChaseTable.MOST_CATS) : 2;
        List<Cell> squares = nearPincer(grid, mouse, cats, random);
        position += " " + Fields.write("cats", grid.names(ChaseMove.inOrder(squares)));
        return level > 2 || random.nextBoolean()
                ? new Draft(rules, position + " turn=cats", "win", Message.of("chase.task-catch"), pincer)
                : new Draft(
                        rules,
                        position + " turn=mouse",
                        "win",
                        Message.of("chase.task-escape"),
                        List.of(Message.of("chase.hint-escape")));
    }

    /** Cats a step away from the two halves of a diagonal through the mouse: at random squares they seldom win. */
    private static List<Cell> nearPincer(Grid grid, Cell mouse, int cats, Random random) {
        int slope = random.nextBoolean() ? 1 : -1;
        List<Cell> squares = new ArrayList<>();
        for (int way = 1; squares.size() < cats; way = -way) {
            squares.add(any(grid.neighbours(any(grid.ray(mouse, new Offset(way, way * slope)), random)), random));
        }
        return squares;
    }

    private static Cell any(List<Cell> squares, Random random) {
        return squares.get(random.nextInt(squares.size()));
    }

    /** A mouse that stands beside a cat is no exercise. */
    @Override
    public Optional<Draft> finish(Draft draft, int level, Budget budget) {
        Grid grid = Grid.square(ChaseTable.LARGEST_BOARD);
        Fields position = new Fields(Fields.split(draft.position()));
        List<Cell> beside = grid.neighbours(grid.cell(position.text("mouse")));
        return Optional.of(draft).filter(apart -> Collections.disjoint(beside, position.cells("cats", grid)));
    }
}
