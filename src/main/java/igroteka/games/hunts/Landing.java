package igroteka.games.hunts;

import igroteka.engine.Evaluated;
import igroteka.engine.Outcome;
import igroteka.engine.Rules;
import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import igroteka.game.Fields;
import igroteka.game.Game;
import igroteka.game.GridLayout;
import igroteka.game.Side;
import igroteka.game.View;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Picture;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Crosses spread from the centre of a sheet, and noughts, two to a turn, try to shut them in. */
final class Landing implements Game<Landing.Front, Cell>, Evaluated<Landing.Front, Cell> {
    private static final int SIDE = 15;
    private static final int NONE = -1;
    private static final List<String> TURNS = List.of("x", "o");

    private final Grid grid = Grid.square(SIDE);
    private final Bits all = Bits.below(SIDE * SIDE);
    private final Bits border =
            grid.bits(grid.cells().stream().filter(grid::onEdge).toList());
    private final List<Bits> neighbours;
    private final boolean corners;
    private final boolean pairs;

    /** {@code first} is the first nought of a turn that is half made. */
    record Front(Bits crosses, Bits noughts, int mover, int first) {}

    Landing(boolean corners, boolean pairs) {
        this.corners = corners;
        this.pairs = pairs;
        neighbours = grid.cells().stream()
                .map(cell -> grid.bits(grid.around(cell, corners ? Offset.ALL_ROUND : Offset.STRAIGHT)))
                .toList();
    }

    private Bits freeBeside(Front front, Bits cells) {
        Bits beside = Bits.EMPTY;
        for (int cell : cells.stream().toArray()) {
            beside = beside.or(neighbours.get(cell));
        }
        return beside.minus(front.crosses).minus(front.noughts);
    }

    private Bits exits(Front front) {
        return freeBeside(front, front.crosses);
    }

    private Bits open(Front front) {
        if (front.mover == 0) {
            return exits(front);
        }
        return (pairs && front.first != NONE ? neighbours.get(front.first) : all)
                .minus(front.crosses)
                .minus(front.noughts);
    }

    @Override
    public Rules<Front, Cell> rules() {
        return this;
    }

    @Override
    public Front start() {
        return readPosition("x=h8 turn=o");
    }

    @Override
    public int players() {
        return 2;
    }

    @Override
    public int mover(Front front) {
        return front.mover;
    }

    @Override
    public List<Side> sides() {
        return HuntsFamily.sides("x", "o");
    }

    @Override
    public Optional<Outcome> outcome(Front front) {
        if (front.crosses.meets(border)) {
            return HuntsFamily.win(0, "hunts.landing-escaped");
        }
        return exits(front).isEmpty() ? HuntsFamily.win(1, "hunts.landing-shut") : Optional.empty();
    }

    @Override
    public List<Cell> moves(Front front) {
        Bits open = open(front);
        Bits exits = exits(front);
        List<Cell> moves = new ArrayList<>(grid.cells(open.and(exits)));
        moves.addAll(grid.cells(open.minus(exits)));
        return moves;
    }

    @Override
    public List<Cell> candidates(Front front) {
        Bits exits = exits(front);
        Bits near = open(front).and(exits.or(freeBeside(front, exits)));
        return near.isEmpty() ? moves(front) : grid.cells(near);
    }

    @Override
    public int evaluate(Front front) {
        Bits exits = exits(front);
        int reach = grid.cells(exits).stream()
                .mapToInt(cell -> Math.max(Math.abs(cell.column() - SIDE / 2), Math.abs(cell.row() - SIDE / 2)))
                .max()
                .orElse(0);
        int crosses = 10 * exits.size() + 4 * freeBeside(front, exits).size() + 6 * reach;
        return front.mover == 0 ? crosses : -crosses;
    }

    @Override
    public Optional<Message> refusal(Front front, Cell cell) {
        int index = grid.index(cell);
        if (front.crosses.has(index) || front.noughts.has(index)) {
            return Optional.of(Message.of("hunts.taken", grid.name(cell)));
        }
        return open(front).has(index)
                ? Optional.empty()
                : Optional.of(Message.of(front.mover == 0 ? "hunts.landing-step" : "hunts.landing-pairs"));
    }

    @Override
    public Front play(Front front, Cell cell) {
        int index = grid.index(cell);
        if (front.mover == 0) {
            return new Front(front.crosses.with(index), front.noughts, 1, NONE);
        }
        Front half = new Front(front.crosses, front.noughts.with(index), 1, index);
        return front.first == NONE && !open(half).isEmpty() ? half : new Front(half.crosses, half.noughts, 0, NONE);
    }

    @Override
    public String writePosition(Front front) {
        return Fields.write("x", grid.names(grid.cells(front.crosses))) + " "
                + Fields.write("o", grid.names(grid.cells(front.noughts))) + " turn=" + TURNS.get(front.mover)
                + (front.first == NONE ? "" : " first=" + grid.name(grid.cell(front.first)));
    }

    @Override
    public Front readPosition(String text) {
        Fields fields = Fields.parse(text, "x", "o", "turn", "first");
        Front front = new Front(
                grid.bits(fields.cells("x", grid)),
                grid.bits(fields.cells("o", grid)),
                fields.oneOf("turn", TURNS),
                fields.has("first") ? grid.index(grid.cell(fields.text("first"))) : NONE);
        boolean halfMade = front.first == NONE
                || (front.mover == 1
                        && front.noughts.has(front.first)
                        && !open(front).isEmpty());
        if (front.crosses.isEmpty() || front.crosses.meets(front.noughts) || !halfMade) {
            throw new BadInput("hunts.landing-position");
        }
        return front;
    }

    @Override
    public String writeMove(Front front, Cell cell) {
        return grid.name(cell);
    }

    @Override
    public Cell readMove(Front front, String text) {
        return grid.cell(text);
    }

    @Override
    public boolean marksFirstPicks() {
        return false;
    }

    @Override
    public List<Message> explanation() {
        return List.of(
                Message.of("hunts.landing-step"),
                Message.of(pairs ? "hunts.landing-pairs" : "hunts.landing-free"),
                Message.of(corners ? "hunts.landing-corners" : "hunts.landing-sides"),
                Message.of("hunts.landing-rules"));
    }

    @Override
    public Picture picture(View<Front, Cell> view) {
        Front front = view.position();
        GridLayout layout = new GridLayout(grid);
        Sketch sketch = layout.squared(layout.sketch());
        grid.cells(border)
                .forEach(cell ->
                        sketch.draw(layout.square(cell), Ink.fill(Role.GREEN).faded(0.18)));
        grid.cells(front.crosses)
                .forEach(cell -> sketch.draw(Contour.cross(layout.centre(cell), 0.28), Ink.stroke(Role.FIRST, 0.13)));
        grid.cells(front.noughts)
                .forEach(cell -> sketch.draw(Contour.circle(layout.centre(cell), 0.3), Ink.stroke(Role.SECOND, 0.13)));
        layout.targets(
                sketch,
                cell -> front.crosses.or(front.noughts).has(grid.index(cell))
                        ? Optional.of(sides().get(front.crosses.has(grid.index(cell)) ? 0 : 1)
                                .label())
                        : Optional.empty());
        return sketch.note(Message.of("hunts.landing-exits", exits(front).size()))
                .finish();
    }
}
