package igroteka.games.slither;

import igroteka.engine.History;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Symmetry;
import igroteka.engine.solve.Matching;
import igroteka.game.Overlay;
import igroteka.game.View;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Inscription;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.Message;
import java.util.List;
import java.util.stream.IntStream;

/** The first player's segments are solid with round numbers, the second's hollow with square ones. */
final class SlitherPicture {
    static final Overlay CENTRE = new Overlay("symmetry", Message.of("slither.symmetry"), Overlay.Kind.REVEALING);
    static final Overlay GUIDE = new Overlay("guide", Message.of("slither.guide"), Overlay.Kind.REVEALING);
    static final Overlay RED = new Overlay("red", Message.of("slither.pairing"), Overlay.Kind.REVEALING);
    static final Overlay MATCHING = new Overlay("matching", Message.of("slither.matching"), Overlay.Kind.REVEALING);
    static final List<Overlay> OVERLAYS = List.of(CENTRE, GUIDE, RED, DotPaper.COLOURS, MATCHING);

    private static final double BADGE = 0.2;

    private final Grid grid;
    private final SlitherRules rules;
    private final View<Trail, Segment> view;
    private final Trail trail;
    private final DotPaper paper;
    private final Sketch sketch;

    SlitherPicture(Grid grid, SlitherRules rules, View<Trail, Segment> view) {
        this.grid = grid;
        this.rules = rules;
        this.view = view;
        this.trail = view.position();
        this.paper = new DotPaper(grid, view.shows(DotPaper.COLOURS));
        this.sketch = paper.sketch();
    }

    Picture draw(Mirror mirror, Pairing pairing) {
        sketch.note(Message.of("slither.free", trail.free(grid).size()));
        if (view.shows(DotPaper.COLOURS)) {
            paper.countColours(trail);
        }
        if (view.shows(RED)) {
            pairing.redLinks(view.history()).forEach(paper::redLink);
        }
        if (view.shows(GUIDE)) {
            pairing.guide(view.history())
                    .ifPresent(line -> sketch.draw(
                            Contour.polyline(line.dots().stream().map(paper::at).toList()),
                            Ink.stroke(Role.FAINT, 0.05).dashes()));
        }
        if ((view.shows(RED) || view.shows(GUIDE))
                && pairing.guide(view.history()).isEmpty()) {
            sketch.note(Message.of("slither.guide-later"));
        }
        if (view.shows(MATCHING)) {
            matching();
        }
        if (view.shows(CENTRE)) {
            symmetry(mirror.symmetry());
        }
        if (rules.outcome(trail).isPresent()) {
            paper.blocked(trail, trail.ends());
        }
        path();
        paper.dots(trail.taken(), trail.ends());
        paper.offer(rules.moves(trail));
        return sketch.finish();
    }

    /** Nobody knows who drew the segments of a set-up position, so they are plain. */
    private void path() {
        Segment.along(view.history().upTo(0).position().dots())
                .forEach(link -> sketch.draw(paper.line(link), Ink.stroke(Role.INK, 0.1)));
        for (History<Trail, Segment> step : view.history().steps()) {
            Segment link = step.lastMove().orElseThrow();
            Point middle = paper.middle(link);
            boolean first = rules.mover(step.previous().position()) == 0;
            if (first) {
                sketch.draw(paper.line(link), Ink.stroke(Role.FIRST, 0.15))
                        .draw(Contour.circle(middle, BADGE + 0.015), Ink.fill(Role.FIRST));
            } else {
                sketch.draw(paper.line(link), Ink.stroke(Role.THIRD, 0.17))
                        .draw(paper.line(link), Ink.stroke(Role.PAPER, 0.08))
                        .draw(
                                Contour.rounded(Box.around(middle, 2 * BADGE, 1.8 * BADGE), 0.04),
                                Ink.fill(Role.PAPER).edged(Role.THIRD, 0.04));
            }
            Message number = Message.literal(step.position().dots().size() - 1);
            sketch.add(new Inscription(number, middle, 0.24, first ? Role.PAPER : Role.INK).inBold());
        }
    }

    private void matching() {
        Matching matching = new Matching(grid, trail.taken());
        for (Segment pair : matching.pairs(Segment::new)) {
            paper.pair(pair, Ink.fill(Role.VIOLET).faded(0.16));
            paper.pair(pair, Ink.stroke(Role.VIOLET, 0.03).dashes());
        }
        List<Cell> useful = matching.useful(trail.ends());
        useful.forEach(end -> sketch.draw(star(paper.at(end)), Ink.fill(Role.VIOLET)));
        sketch.note(Message.of("slither.pairs", matching.pairs(Segment::new).size()));
        if (!trail.isEmpty()) {
            sketch.note(
                    useful.isEmpty()
                            ? Message.of("slither.none-useful")
                            : Message.of("slither.useful", grid.names(useful)));
        }
    }

    private static Contour star(Point centre) {
        return Contour.polygon(IntStream.range(0, 16)
                .mapToObj(corner -> centre.polar(corner % 2 == 0 ? 0.43 : 0.27, corner * Math.PI / 8))
                .toList());
    }

    /** The axis or the centre, and a ring on the image of the newest dot while that is still free. */
    private void symmetry(Symmetry symmetry) {
        Box board = paper.board();
        Point centre = board.centre();
        Ink ink = Ink.stroke(Role.ORANGE, 0.05);
        if (symmetry == Symmetry.HALF_TURN) {
            sketch.draw(Contour.circle(centre, 0.3), ink).draw(Contour.cross(centre, 0.3), ink);
        } else {
            sketch.draw(
                    Contour.line(new Point(centre.x(), board.top()), new Point(centre.x(), board.bottom())),
                    ink.dashes());
        }
        trail.ends().stream()
                .map(end -> symmetry.image(grid, end))
                .filter(image -> !trail.has(grid, image))
                .forEach(image -> sketch.draw(Contour.circle(paper.at(image), 0.2), ink));
    }
}
