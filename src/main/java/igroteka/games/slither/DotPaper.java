package igroteka.games.slither;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.game.GridLayout;
import igroteka.game.Overlay;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;

/** A sheet with a grid of dots, and what Slither and its puzzles draw on it. */
final class DotPaper {
    static final Overlay COLOURS = new Overlay("colours", Message.of("slither.colours"), Overlay.Kind.REVEALING);

    private static final double DOT_REACH = 0.36;
    private static final double PAIR_RADIUS = 0.27;

    private final Grid grid;
    private final GridLayout layout;
    private final Sketch sketch;

    DotPaper(Grid grid, boolean chequered) {
        this.grid = grid;
        this.layout = new GridLayout(grid);
        this.sketch = layout.sketch();
        sketch.draw(Contour.rounded(layout.board(), 0.12), Ink.fill(Role.PAPER).edged(Role.RULING, 0.03));
        if (chequered) {
            grid.cells()
                    .forEach(dot -> sketch.draw(
                            Contour.rounded(layout.box(dot).grown(-0.03), 0.1),
                            Ink.fill(dot.dark() ? Role.DARK_SQUARE : Role.LIGHT_SQUARE)
                                    .faded(0.4)));
        }
        Segment.all(grid).forEach(link -> sketch.draw(line(link), Ink.stroke(Role.RULING, 0.018)));
    }

    Sketch sketch() {
        return sketch;
    }

    Box board() {
        return layout.board();
    }

    Point at(Cell dot) {
        return layout.centre(dot);
    }

    Point middle(Segment link) {
        return at(link.one()).towards(at(link.other()), 0.5);
    }

    Contour line(Segment link) {
        return Contour.line(at(link.one()), at(link.other()));
    }

    /** A capsule round both dots, wide enough to be seen under a segment. */
    void pair(Segment link, Ink ink) {
        sketch.draw(
                Contour.rounded(Box.spanning(at(link.one()), at(link.other())).grown(PAIR_RADIUS), PAIR_RADIUS), ink);
    }

    void redLink(Segment link) {
        pair(link, Ink.fill(Role.RED).faded(0.2));
        pair(link, Ink.stroke(Role.RED, 0.03));
    }

    /** Every dot with its target; the live ones are large rings. */
    void dots(Bits taken, List<Cell> live) {
        for (Cell dot : grid.cells()) {
            if (live.contains(dot)) {
                sketch.draw(Contour.circle(at(dot), 0.2), Ink.fill(Role.YELLOW).edged(Role.INK, 0.05));
            }
            sketch.draw(Contour.circle(at(dot), 0.075), Ink.fill(live.contains(dot) ? Role.BLACK_PIECE : Role.INK));
            Optional<Message> contents = Optional.of(Message.of(live.contains(dot) ? "slither.end" : "slither.taken"))
                    .filter(word -> taken.has(grid.index(dot)));
            sketch.target(
                    grid.name(dot), Contour.circle(at(dot), DOT_REACH), GridLayout.spoken(grid.name(dot), contents));
        }
    }

    /** Makes the middle of each segment a target. */
    void offer(List<Segment> links) {
        for (Segment link : links) {
            sketch.target(
                    link.name(grid),
                    Contour.circle(middle(link), 0.24),
                    Message.of("slither.segment", link.name(grid)));
        }
    }

    /** Crosses out each segment that would run from an end into the path. */
    void blocked(Trail trail, List<Cell> ends) {
        List<Segment> drawn = Segment.along(trail.dots());
        ends.stream()
                .flatMap(end -> grid.neighbours(end).stream().map(dot -> new Segment(end, dot)))
                .distinct()
                .filter(link -> !drawn.contains(link))
                .forEach(link -> sketch.draw(
                                line(link), Ink.stroke(Role.BAD, 0.03).dashes())
                        .draw(Contour.cross(middle(link), 0.11), Ink.stroke(Role.BAD, 0.065)));
    }

    void countColours(Trail trail) {
        List<Cell> free = trail.free(grid);
        long dark = free.stream().filter(Cell::dark).count();
        sketch.note(Message.of("slither.colour-count", dark, free.size() - dark));
    }
}
