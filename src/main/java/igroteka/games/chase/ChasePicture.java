package igroteka.games.chase;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import igroteka.game.GridLayout;
import igroteka.game.Overlay;
import igroteka.game.View;
import igroteka.picture.Choice;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.picture.Sprite;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The drawing of a chase, with the cats where the picks so far have taken them. */
final class ChasePicture {
    static final Overlay DIAGONALS = new Overlay("diagonals", Message.of("chase.diagonals"), Overlay.Kind.REVEALING);
    static final Overlay QUARTERS = new Overlay("quarters", Message.of("chase.quarters"), Overlay.Kind.REVEALING);

    /** The room round the board, where cats wait to be placed and the mouse lands. */
    private static final double TABLE = 0.7;

    private final ChaseRules rules;
    private final Grid grid;
    private final GridLayout layout;
    private final View<Chase, ChaseMove> view;
    private final Chase chase;
    private final List<Cell> cats;
    private final int catsDone;
    private final Sketch sketch;

    ChasePicture(ChaseRules rules, View<Chase, ChaseMove> view) {
        this.rules = rules;
        this.view = view;
        grid = rules.grid();
        layout = new GridLayout(grid);
        chase = view.position();
        Optional<CatsTurn> turn = chase.turn().mouseMoves()
                ? Optional.empty()
                : CatsTurn.begin(rules, chase).after(view.picks());
        cats = turn.map(CatsTurn::cats).orElse(chase.cats());
        catsDone = turn.map(at -> at.landed().squares().size()).orElse(0);
        sketch = new Sketch(layout.board().grown(TABLE));
    }

    Picture draw() {
        layout.chequered(layout.coordinates(sketch));
        if (rules.outcome(chase).isEmpty()) {
            ideas();
            sketch.note(progress());
        }
        if (chase.caught()) {
            sketch.draw(layout.square(chase.mouse()), Ink.fill(Role.RED).faded(0.55));
        }
        Stream.concat(cats.stream(), Stream.of(chase.mouse())).distinct().forEach(this::animals);
        for (int cat = 0; cat < rules.catsIn(chase) - cats.size(); cat++) {
            sketch.piece(
                    Animals.CAT, new Point(grid.columns() - 0.4 - TABLE * cat, -TABLE / 2), TABLE, "unplaced" + cat);
        }
        if (chase.turn() == Turn.OVER) {
            landedMouse();
        }
        return layout.targets(sketch, this::contents)
                .choice(Choice.AWAY, Message.of("chase.jump"))
                .finish();
    }

    private Message progress() {
        return switch (chase.turn()) {
            case PLACING -> Message.of("chase.placed", catsDone, rules.catsToPlace());
            case CATS -> Message.of("chase.stepped", catsDone, cats.size());
            case MOUSE_TWICE -> Message.of("chase.two-steps");
            case MOUSE, OVER -> Message.of(grid.onEdge(chase.mouse()) ? "chase.may-jump" : "chase.one-step");
        };
    }

    private void ideas() {
        if (view.shows(QUARTERS)) {
            Quarter.free(chase.turn() == Turn.PLACING ? new Chase(chase.mouse(), cats, rules.opening()) : chase)
                    .forEach(this::run);
        }
        if (view.shows(DIAGONALS) || view.shows(QUARTERS)) {
            for (Offset way : Offset.DIAGONAL) {
                double reach = grid.ray(chase.mouse(), way).size() + 0.45;
                sketch.draw(
                        Contour.line(layout.centre(chase.mouse()), fromMouse(way, reach)),
                        Ink.stroke(Role.WHITE_PIECE, 0.13).faded(0.7));
                sketch.draw(
                        Contour.line(layout.centre(chase.mouse()), fromMouse(way, reach)), Ink.stroke(Role.BLUE, 0.07));
            }
        }
    }

    private void run(Quarter quarter) {
        grid.cells().stream()
                .filter(cell -> quarter.depth(chase.mouse(), cell) > 0)
                .forEach(cell ->
                        sketch.draw(layout.square(cell), Ink.fill(Role.GREEN).faded(0.4)));
        Offset way = quarter.direction();
        int steps = grid.ray(chase.mouse(), way).size();
        if (steps > 0) {
            sketch.draw(
                    Contour.arrow(fromMouse(way, 0.55), fromMouse(way, steps + 0.42), 0.15),
                    Ink.fill(Role.WHITE_PIECE).edged(Role.BLACK_PIECE, 0.025));
        }
    }

    private Point fromMouse(Offset way, double steps) {
        return layout.centre(chase.mouse()).plus(way.columns() * steps, -way.rows() * steps);
    }

    private boolean hasMouse(Cell cell) {
        return cell.equals(chase.mouse()) && chase.turn() != Turn.OVER;
    }

    /** Animals that share a square shrink and sit in a ring, so that each is seen. */
    private void animals(Cell cell) {
        List<Sprite> here = new ArrayList<>(Collections.nCopies(Collections.frequency(cats, cell), Animals.CAT));
        if (hasMouse(cell)) {
            here.add(Animals.MOUSE);
        }
        for (int i = 0; i < here.size(); i++) {
            double angle = Math.PI * (1.15 + 2.0 * i / here.size());
            Point at = layout.centre(cell).polar(here.size() == 1 ? 0 : 0.23, angle);
            sketch.piece(here.get(i), at, 1 / Math.sqrt(here.size()), grid.name(cell));
        }
    }

    private void landedMouse() {
        Offset out = Stream.of(Quarter.values())
                .map(Quarter::direction)
                .filter(way -> grid.step(chase.mouse(), way).isEmpty())
                .findFirst()
                .orElseThrow();
        sketch.draw(
                Contour.arrow(fromMouse(out, -0.25), fromMouse(out, 0.42), 0.13),
                Ink.fill(Role.WHITE_PIECE).edged(Role.BLACK_PIECE, 0.025));
        sketch.piece(Animals.MOUSE, fromMouse(out, 0.5 + TABLE / 2), TABLE, Choice.AWAY);
    }

    private Optional<Message> contents(Cell cell) {
        int count = Collections.frequency(cats, cell);
        if (hasMouse(cell)) {
            return Optional.of(Message.of(count == 0 ? "chase.mouse" : "chase.mouse-caught"));
        }
        return count == 0 ? Optional.empty() : Optional.of(Message.of("chase.cats", count));
    }
}
