package igroteka.games.tabletop;

import igroteka.engine.Evaluated;
import igroteka.engine.Outcome;
import igroteka.engine.Rules;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import igroteka.game.Fact;
import igroteka.game.Fields;
import igroteka.game.Finding;
import igroteka.game.Game;
import igroteka.game.GridLayout;
import igroteka.game.Side;
import igroteka.game.View;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Whoever marks the four corners of a square, of any size or tilt, loses. */
final class Hip implements Game<Hip.Marks, Cell>, Evaluated<Hip.Marks, Cell> {
    private final Grid grid;
    private final long[] squares;

    record Marks(long crosses, long noughts) {
        long all() {
            return crosses | noughts;
        }

        long of(int player) {
            return player == 0 ? crosses : noughts;
        }
    }

    Hip(int side) {
        grid = Grid.square(side);
        // Every square has exactly one side that leads to the right and not down, when walked round anticlockwise.
        squares = grid.cells().stream()
                .flatMap(corner -> grid.cells().stream()
                        .filter(step -> step.column() > 0)
                        .map(step -> corners(corner, step.column(), step.row())))
                .filter(corners -> corners.stream().allMatch(grid::contains))
                .mapToLong(this::mask)
                .toArray();
    }

    private static List<Cell> corners(Cell first, int right, int up) {
        return List.of(
                first,
                first.plus(new Offset(right, up)),
                first.plus(new Offset(right - up, up + right)),
                first.plus(new Offset(-up, right)));
    }

    private long mask(List<Cell> cells) {
        return cells.stream().mapToLong(this::bit).reduce(0, (one, other) -> one | other);
    }

    private long bit(Cell cell) {
        return 1L << grid.index(cell);
    }

    private List<Cell> cells(long set) {
        return grid.cells().stream().filter(cell -> (set & bit(cell)) != 0).toList();
    }

    /** The corners of a square among the marks, or zero. */
    private long square(long marks) {
        for (long square : squares) {
            if ((square & ~marks) == 0) {
                return square;
            }
        }
        return 0;
    }

    /** The cells that would complete a square. */
    private long fatal(long marks) {
        long fatal = 0;
        for (long square : squares) {
            if (Long.bitCount(square & ~marks) == 1) {
                fatal |= square & ~marks;
            }
        }
        return fatal;
    }

    @Override
    public Rules<Marks, Cell> rules() {
        return this;
    }

    @Override
    public Marks start() {
        return new Marks(0, 0);
    }

    @Override
    public int players() {
        return 2;
    }

    @Override
    public int mover(Marks marks) {
        return Long.bitCount(marks.all()) % 2;
    }

    @Override
    public List<Side> sides() {
        return TabletopFamily.sides("x", "o");
    }

    @Override
    public Optional<Outcome> outcome(Marks marks) {
        if (square(marks.of(1 - mover(marks))) != 0) {
            return TabletopFamily.win(mover(marks), "tabletop.hip-square");
        }
        return Long.bitCount(marks.all()) == grid.cells().size()
                ? Optional.of(Outcome.draw(Message.of("tabletop.hip-full")))
                : Optional.empty();
    }

    @Override
    public List<Cell> moves(Marks marks) {
        return cells(~marks.all());
    }

    @Override
    public int evaluate(Marks marks) {
        int mover = mover(marks);
        return Long.bitCount(fatal(marks.of(1 - mover)) & ~marks.all())
                - Long.bitCount(fatal(marks.of(mover)) & ~marks.all());
    }

    @Override
    public Optional<Message> refusal(Marks marks, Cell cell) {
        return (marks.all() & bit(cell)) == 0
                ? Optional.empty()
                : Optional.of(Message.of("tabletop.taken", grid.name(cell)));
    }

    @Override
    public Marks play(Marks marks, Cell cell) {
        return mover(marks) == 0
                ? new Marks(marks.crosses | bit(cell), marks.noughts)
                : new Marks(marks.crosses, marks.noughts | bit(cell));
    }

    @Override
    public String writePosition(Marks marks) {
        return Fields.write("x", grid.names(cells(marks.crosses))) + " "
                + Fields.write("o", grid.names(cells(marks.noughts)));
    }

    @Override
    public Marks readPosition(String text) {
        Fields fields = Fields.parse(text, "x", "o");
        Marks marks = new Marks(mask(fields.cells("x", grid)), mask(fields.cells("o", grid)));
        if ((marks.crosses & marks.noughts) != 0
                || Long.bitCount(marks.crosses) - Long.bitCount(marks.noughts) != mover(marks)
                || square(marks.of(mover(marks))) != 0) {
            throw new BadInput("tabletop.hip-position");
        }
        return marks;
    }

    @Override
    public String writeMove(Marks marks, Cell cell) {
        return grid.name(cell);
    }

    @Override
    public Cell readMove(Marks marks, String text) {
        return grid.cell(text);
    }

    @Override
    public boolean marksFirstPicks() {
        return false;
    }

    @Override
    public List<Fact<Marks>> facts() {
        Message method = Message.of("tabletop.hip-method");
        return List.of(
                new Fact<>("squares", (marks, budget) -> Finding.of(squares.length, method)),
                new Fact<>(
                        "fatal",
                        (marks, budget) ->
                                Finding.of(grid.names(cells(fatal(marks.of(mover(marks))) & ~marks.all())), method)));
    }

    @Override
    public List<Message> explanation() {
        return List.of(Message.of("tabletop.hip-rules"));
    }

    @Override
    public Picture picture(View<Marks, Cell> view) {
        Marks marks = view.position();
        GridLayout layout = new GridLayout(grid);
        Sketch sketch = layout.squared(layout.sketch());
        List<Point> corners = cells(square(marks.of(1 - mover(marks)))).stream()
                .map(layout::centre)
                .toList();
        if (!corners.isEmpty()) {
            // In the order of the cells, the first and the last corners are opposite.
            sketch.draw(
                    Contour.polygon(Stream.of(0, 1, 3, 2).map(corners::get).toList()),
                    Ink.fill(Role.YELLOW).edged(Role.BAD, 0.08).faded(0.45));
        }
        cells(marks.crosses)
                .forEach(cell -> sketch.draw(Contour.cross(layout.centre(cell), 0.26), Ink.stroke(Role.FIRST, 0.09)));
        cells(marks.noughts)
                .forEach(cell -> sketch.draw(Contour.circle(layout.centre(cell), 0.29), Ink.stroke(Role.SECOND, 0.09)));
        return layout.targets(
                        sketch,
                        cell -> (marks.all() & bit(cell)) == 0
                                ? Optional.empty()
                                : Optional.of(sides().get((marks.crosses & bit(cell)) == 0 ? 1 : 0)
                                        .label()))
                .finish();
    }
}
