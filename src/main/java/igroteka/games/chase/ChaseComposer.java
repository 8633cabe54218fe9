package igroteka.games.chase;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.game.Composer;
import igroteka.game.Fields;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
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
        return List.of(8, 13, 18, 24);
    }

    @Override
    public Draft propose(Random random, int level) {
        int side = fixed.has("size")
                ? fixed.side("size", ChaseFamily.SMALLEST_BOARD, ChaseTable.LARGEST_BOARD)
                : SIDE_AT_LEVEL_ZERO + (level + 1) / 2 + random.nextInt(3);
        Map<String, String> rules = fixed.has("size") ? Map.of() : Map.of("size", String.valueOf(side));
        Grid grid = Grid.square(side);
        Cell mouse = new Cell(1 + random.nextInt(side - 2), 1 + random.nextInt(side - 2));
        String position = "mouse=" + grid.name(mouse);
        List<Message> pincer = List.of(Message.of("chase.hint-pincer"));
        if (random.nextBoolean()) {
            return new Draft(rules, position, "win", Message.of("chase.task-place"), pincer);
        }
        List<Cell> squares = new ArrayList<>(grid.cells());
        squares.remove(mouse);
        Collections.shuffle(squares, random);
        int cats = fixed.has("cats") ? fixed.number("cats", 1, ChaseTable.MOST_CATS) : 2;
        position += " " + Fields.write("cats", grid.names(ChaseMove.inOrder(squares.subList(0, cats))));
        return level > 2 || random.nextBoolean()
                ? new Draft(rules, position + " turn=cats", "win", Message.of("chase.task-catch"), pincer)
                : new Draft(
                        rules,
                        position + " turn=mouse",
                        "win",
                        Message.of("chase.task-escape"),
                        List.of(Message.of("chase.hint-escape")));
    }
}
