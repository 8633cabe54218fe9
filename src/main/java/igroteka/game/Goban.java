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
        Box board = cells().board();
        Box wood = new Box(-RIM, -0.1, board.width() + RIM + 0.1, board.height() + RIM + 0.1);
        Sketch sketch = new Sketch(wood.grown(0.05)).draw(Contour.rounded(wood, 0.25), Ink.fill(Role.WOOD));
        Ink line = Ink.stroke(Role.WOOD_LINE, 0.035);
        double size = 0.12 * Math.sqrt(Math.max(grid.columns(), grid.rows()));
        for (int column = 0; column < grid.columns(); column++) {
            Point foot = centre(new Cell(column, 0));
            sketch.draw(Contour.line(foot, centre(new Cell(column, grid.rows() - 1))), line)
                    .write(grid.letter(column), foot.plus(0, 0.82), size, Role.WOOD_LINE);
        }
        for (int row = 0; row < grid.rows(); row++) {
            Point left = centre(new Cell(0, row));
            sketch.draw(Contour.line(left, centre(new Cell(grid.columns() - 1, row))), line)
                    .write(row + 1, left.plus(-0.84, 0), size, Role.WOOD_LINE);
        }
        stars().forEach(star -> sketch.draw(Contour.circle(centre(star), 0.11), Ink.fill(Role.WOOD_LINE)));
        return sketch.draw(Contour.rectangle(board.grown(-0.5)), line.scaled(2));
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
