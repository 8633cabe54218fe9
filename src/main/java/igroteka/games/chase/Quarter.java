package igroteka.games.chase;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Offset;
import igroteka.text.Message;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** One of the four parts into which the mouse's diagonals cut the board, with the straight run through it. */
enum Quarter {
    UP(0, 1),
    RIGHT(1, 0),
    DOWN(0, -1),
    LEFT(-1, 0);

    private final int columns;
    private final int rows;

    Quarter(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
    }

    /**
     * The quarters through which no cat can stop a straight run. A step of the run lowers every cat's {@link #depth}
     * by one and a cat's step raises it by one at most, while a catch needs a depth of zero.
     */
    static List<Quarter> free(Chase chase) {
        int deepest = switch (chase.turn()) {
            case MOUSE_TWICE -> 0;
            case CATS -> -2;
            case PLACING, MOUSE, OVER -> -1;
        };
        return Stream.of(values())
                .filter(quarter -> chase.cats().stream().allMatch(cat -> quarter.depth(chase.mouse(), cat) <= deepest))
                .toList();
    }

    /** How much further a square lies ahead of the mouse than aside: positive inside the quarter, zero on its border. */
    int depth(Cell mouse, Cell square) {
        int right = square.column() - mouse.column();
        int up = square.row() - mouse.row();
        return right * columns + up * rows - Math.abs(right * rows + up * columns);
    }

    Offset direction() {
        return new Offset(columns, rows);
    }

    Message label() {
        return Message.of("chase.run-" + name().toLowerCase(Locale.ROOT));
    }
}
