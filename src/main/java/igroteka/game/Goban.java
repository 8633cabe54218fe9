package igroteka.game;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Inscription;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.picture.art.Stone;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A wooden board on which stones stand where the lines cross, one unit apart, with row 1 at the bottom. */
public record Goban(Grid grid) {
    private static final double RIM = 0.75;
    private static final int SMALLEST_WITH_STARS = 9;

    private GridLayout cells() {
        return new GridLayout(grid);
    }

    public Point centre(Cell point) {
        return cells().centre(point);
    }

    /** A new sketch of the bare board: wood, lines, star points and coordinates. */
    public Sketch sketch() {
        return sketch(new Cell(0, 0), new Cell(grid.columns() - 1, grid.rows() - 1));
    }

    /** The part between a bottom left and a top right point. Where the board goes on, its lines stick out. */
    public Sketch sketch(Cell low, Cell high) {
        Box part = Box.spanning(centre(low), centre(high)).grown(0.5);
        Box wood = new Box(part.left() - RIM, part.top() - 0.1, part.width() + RIM + 0.1, part.height() + RIM + 0.1);
        Sketch sketch = new Sketch(wood.grown(0.05)).draw(Contour.rounded(wood, 0.25), Ink.fill(Role.WOOD));
        Box lines = cells().board().grown(-0.5);
        double size = 0.12 * Math.sqrt(Math.max(part.width(), part.height()));
        for (int column = low.column(); column <= high.column(); column++) {
            Point foot = centre(new Cell(column, low.row()));
            sketch.draw(
                            Contour.line(
                                    new Point(foot.x(), Math.min(part.bottom(), lines.bottom())),
                                    new Point(foot.x(), Math.max(part.top(), lines.top()))),
                            line(column, grid.columns()))
                    .write(grid.letter(column), foot.plus(0, 0.82), size, Role.WOOD_LINE);
        }
        for (int row = low.row(); row <= high.row(); row++) {
            Point left = centre(new Cell(low.column(), row));
            sketch.draw(
                            Contour.line(
                                    new Point(Math.max(part.left(), lines.left()), left.y()),
                                    new Point(Math.min(part.right(), lines.right()), left.y())),
                            line(row, grid.rows()))
                    .write(row + 1, left.plus(-0.84, 0), size, Role.WOOD_LINE);
        }
        stars().stream()
                .map(this::centre)
                .filter(part::contains)
                .forEach(star -> sketch.draw(Contour.circle(star, 0.11), Ink.fill(Role.WOOD_LINE)));
        return sketch;
    }

    private static Ink line(int index, int count) {
        return Ink.stroke(Role.WOOD_LINE, index == 0 || index == count - 1 ? 0.07 : 0.035);
    }

    /** Four near the corners and one in the centre; the full go board has four more along its sides. */
    private List<Cell> stars() {
        int side = grid.rows();
        if (side != grid.columns() || side < SMALLEST_WITH_STARS || side % 2 == 0) {
            return List.of();
        }
        int inset = side < 13 ? 2 : 3;
        List<Integer> lines = List.of(inset, side / 2, side - 1 - inset);
        return lines.stream()
                .flatMap(column -> lines.stream().map(row -> new Cell(column, row)))
                .filter(star -> side >= 19 || (star.column() == side / 2) == (star.row() == side / 2))
                .toList();
    }

    public Sketch stone(Sketch sketch, Stone stone, Cell point) {
        return cells().piece(sketch, stone.sprite(), point);
    }

    /** Writes the number of a move on its stone. */
    public Sketch number(Sketch sketch, Stone stone, Cell point, int number) {
        sketch.over()
                .add(new Inscription(Message.literal(number), centre(point), number < 100 ? 0.5 : 0.38, stone.writing())
                        .inBold());
        return sketch;
    }

    /** Makes every point a target under its own name; {@code contents} says what is on it, for a screen reader. */
    public Sketch targets(Sketch sketch, Function<Cell, Optional<Message>> contents) {
        return cells().targets(sketch, contents);
    }
}
