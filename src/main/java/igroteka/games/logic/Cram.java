package igroteka.games.logic;

import igroteka.engine.Symmetric;
import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Size;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Grundy;
import igroteka.engine.solve.Solved;
import igroteka.engine.solve.Value;
import igroteka.game.Fact;
import igroteka.game.Fields;
import igroteka.game.Finding;
import igroteka.game.GridLayout;
import igroteka.game.Overlay;
import igroteka.game.Strategy;
import igroteka.game.View;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.Message;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The players lay dominoes in turn, either way round. A position is {@code dominoes=b2-c2,e3-e4}, in order of play. */
final class Cram extends TurnGame<Cram.Table, Domino>
        implements Solved<Turn<Cram.Table>, Domino>, Symmetric<Turn<Cram.Table>, Domino> {
    private static final Overlay MIRROR =
            new Overlay("mirror", Message.of("logic.cram.mirror"), Overlay.Kind.REVEALING);

    /** The covered squares decide the game; the dominoes are kept for the picture. */
    record Table(Bits covered, List<Domino> laid) {}

    private final Grid grid;
    private final List<Domino> places;
    private final Grundy<Region> grundy = new Grundy<>(Region::options);

    Cram(Size size) {
        grid = new Grid(size);
        places = Domino.places(grid);
    }

    @Override
    Table opening() {
        return new Table(Bits.EMPTY, List.of());
    }

    @Override
    int usualMover(Table table) {
        return table.laid().size() % 2;
    }

    private Stream<Domino> room(Bits covered) {
        return places.stream().filter(place -> !place.meets(grid, covered));
    }

    @Override
    public List<Domino> moves(Turn<Table> position) {
        return room(position.state().covered()).toList();
    }

    @Override
    Table after(Turn<Table> position, Domino move) {
        return new Table(
                position.state().covered().or(grid.bits(move.cells())),
                Stream.concat(position.state().laid().stream(), Stream.of(move)).toList());
    }

    @Override
    Message fault(Turn<Table> position, Domino move) {
        return Message.of("logic.domino.covered");
    }

    @Override
    public Turn<Table> canonical(Turn<Table> position) {
        return new Turn<>(new Table(position.state().covered(), List.of()), position.mover());
    }

    /** Whether every domino that can still be laid can be answered by its image. */
    private boolean mirrored(Bits covered) {
        return room(covered).allMatch(place -> {
            Domino image = place.halfTurned(grid);
            return !image.meets(grid, covered) && Collections.disjoint(place.cells(), image.cells());
        });
    }

    /** Symmetry decides some positions on any board, and Grundy values those whose regions are small. */
    @Override
    public Optional<Value> value(Turn<Table> position, Budget budget) {
        Bits covered = position.state().covered();
        budget.spend(places.size());
        if (mirrored(covered)) {
            return Optional.of(Value.of(-1));
        }
        return Optional.of(
                room(covered).anyMatch(place -> mirrored(covered.or(grid.bits(place.cells()))))
                        ? Value.of(1)
                        : grundy.value(regions(covered), budget));
    }

    private List<Region> regions(Bits covered) {
        return Region.free(grid, covered).orElseThrow(Budget.Exhausted::new);
    }

    @Override
    String write(Table table) {
        return Fields.write(
                "dominoes",
                table.laid().stream().map(domino -> domino.write(grid)).toList());
    }

    @Override
    Table read(String text) {
        return replay(Fields.parse(text, "dominoes").list("dominoes").stream()
                        .map(domino -> Domino.read(grid, domino))
                        .toList())
                .state();
    }

    @Override
    public String writeMove(Turn<Table> position, Domino move) {
        return move.write(grid);
    }

    @Override
    public Domino readMove(Turn<Table> position, String text) {
        return Domino.read(grid, text);
    }

    @Override
    public List<List<String>> picks(Turn<Table> position, Domino move) {
        return move.picks(grid);
    }

    @Override
    public boolean marksFirstPicks() {
        return false;
    }

    /** The image of the last domino, if it can be laid; on an empty board, a domino that is its own image. */
    private Optional<Domino> image(Table table) {
        if (table.laid().isEmpty()) {
            return places.stream()
                    .filter(place -> place.equals(place.halfTurned(grid)))
                    .findFirst();
        }
        return Optional.of(table.laid().get(table.laid().size() - 1).halfTurned(grid))
                .filter(image -> !image.meets(grid, table.covered()));
    }

    @Override
    public Picture picture(View<Turn<Table>, Domino> view) {
        Table table = view.position().state();
        GridLayout layout = new GridLayout(grid);
        Sketch sketch = layout.chequered(layout.sketch());
        for (int number = 0; number < table.laid().size(); number++) {
            Domino domino = table.laid().get(number);
            Role body = number % 2 == 0 ? Role.WHITE_PIECE : Role.BLACK_PIECE;
            Role writing = number % 2 == 0 ? Role.BLACK_PIECE : Role.WHITE_PIECE;
            Point one = layout.centre(domino.one());
            Point other = layout.centre(domino.other());
            Point middle = one.towards(other, 0.5);
            Point across = middle.plus(0.33 * (other.y() - one.y()), 0.33 * (other.x() - one.x()));
            sketch.draw(domino.outline(layout), Ink.fill(body).edged(Role.BLACK_PIECE, 0.04))
                    .draw(Contour.line(across, across.towards(middle, 2)), Ink.stroke(writing, 0.03))
                    .write(number + 1, one, 0.42, writing)
                    .draw(Contour.circle(other, 0.09), Ink.fill(writing));
        }
        if (view.shows(MIRROR)) {
            image(table)
                    .ifPresent(image -> sketch.draw(
                            image.outline(layout), Ink.stroke(Role.BLUE, 0.08).dashes()));
            sketch.draw(
                    Contour.circle(layout.board().centre(), 0.12),
                    Ink.fill(Role.RED).edged(Role.WHITE_PIECE, 0.04));
        }
        return layout.targets(
                        sketch,
                        cell -> Optional.of(Message.of("logic.domino.name"))
                                .filter(name -> table.covered().has(grid.index(cell))))
                .finish();
    }

    @Override
    public List<Message> explanation() {
        return List.of(
                Message.of("logic.cram.rules"), Message.of("logic.stuck-loses"), Message.of("logic.cram.controls"));
    }

    @Override
    public List<Overlay> overlays() {
        return List.of(MIRROR);
    }

    @Override
    public List<Strategy<Turn<Table>, Domino>> strategies() {
        return List.of(new Strategy<>(
                "mirror", MIRROR.label(), history -> image(history.position().state())));
    }

    @Override
    public List<Fact<Turn<Table>>> facts() {
        return List.of(new Fact<>(
                "grundy",
                (position, budget) -> Finding.of(
                        grundy.sum(regions(position.state().covered()), budget), Message.of("logic.method-grundy"))));
    }
}
