package igroteka.game;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.picture.Sprite;
import igroteka.text.Message;
import java.util.Optional;
import java.util.function.Function;

/**
 * Where the cells of a grid lie in a picture, one unit each with row 1 at the bottom, and the usual ways to draw them.
 *
 * @param corner the top left corner of the board
 */
public record GridLayout(Grid grid, Point corner) {
    private static final double MARGIN = 0.12;
    private static final double COORDINATE_SIZE = 0.3;

    public GridLayout(Grid grid) {
        this(grid, Point.ORIGIN);
    }

    public Point centre(Cell cell) {
        return corner.plus(cell.column() + 0.5, grid.rows() - cell.row() - 0.5);
    }

    public Box box(Cell cell) {
        return Box.around(centre(cell), 1, 1);
    }

    public Contour square(Cell cell) {
        return Contour.rectangle(box(cell));
    }

    /** The cells alone. */
    public Box board() {
        return new Box(corner.x(), corner.y(), grid.columns(), grid.rows());
    }

    /** The cells with their coordinates. */
    public Box bounds() {
        return board().grown(MARGIN)
                .union(Box.around(corner.plus(0, grid.rows()), 3.8 * coordinateSize(), 3.8 * coordinateSize()));
    }

    /** Coordinates grow with the board, so that they are about the same size on the screen. */
    private double coordinateSize() {
        return COORDINATE_SIZE * Math.sqrt(Math.max(grid.columns(), grid.rows()) / 7.0);
    }

    /** A new sketch of just this board, with its coordinates. */
    public Sketch sketch() {
        return coordinates(new Sketch(bounds()));
    }

    public Sketch coordinates(Sketch sketch) {
        double size = coordinateSize();
        for (int column = 0; column < grid.columns(); column++) {
            sketch.write(grid.letter(column), corner.plus(column + 0.5, grid.rows() + size), size, Role.FAINT);
        }
        for (int row = 0; row < grid.rows(); row++) {
            sketch.write(row + 1, corner.plus(-size, grid.rows() - row - 0.5), size, Role.FAINT);
        }
        return sketch;
    }

    /** Light and dark squares, with a1 dark. */
    public Sketch chequered(Sketch sketch) {
        sketch.draw(Contour.rectangle(board()), Ink.fill(Role.LIGHT_SQUARE));
        grid.cells().stream().filter(Cell::dark).forEach(cell -> sketch.draw(square(cell), Ink.fill(Role.DARK_SQUARE)));
        return sketch.draw(Contour.rectangle(board()), Ink.stroke(Role.WOOD_LINE, 0.03));
    }

    /** A frame in ballpoint on squared paper. */
    public Sketch squared(Sketch sketch) {
        Box board = board();
        sketch.draw(Contour.rectangle(board), Ink.fill(Role.PAPER));
        for (int column = 1; column < grid.columns(); column++) {
            sketch.draw(
                    Contour.line(corner.plus(column, 0), corner.plus(column, board.height())),
                    Ink.stroke(Role.RULING, 0.025));
        }
        for (int row = 1; row < grid.rows(); row++) {
            sketch.draw(
                    Contour.line(corner.plus(0, row), corner.plus(board.width(), row)), Ink.stroke(Role.RULING, 0.025));
        }
        return sketch.draw(Contour.rectangle(board), Ink.stroke(Role.PEN, 0.05));
    }

    /** Makes every cell a target under its own name; {@code contents} says what is on it, for a screen reader. */
    public Sketch targets(Sketch sketch, Function<Cell, Optional<Message>> contents) {
        grid.cells()
                .forEach(cell ->
                        sketch.target(grid.name(cell), square(cell), spoken(grid.name(cell), contents.apply(cell))));
        return sketch;
    }

    public Sketch piece(Sketch sketch, Sprite sprite, Cell cell) {
        return sketch.piece(sprite, centre(cell), 1, grid.name(cell));
    }

    /** The spoken name of a place on any board: «d4» or «d4, ферзь». */
    public static Message spoken(String place, Optional<Message> contents) {
        return contents.map(what -> Message.of("game.place", place, what)).orElse(Message.literal(place));
    }
}
