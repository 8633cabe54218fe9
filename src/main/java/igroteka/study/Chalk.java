package igroteka.study;

import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.picture.Target;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What a teacher draws over a board, in the picture's own units, so that it stays put when the board is resized. */
public final class Chalk {
    /** A line's width, as a share of the picture's. */
    private static final double WIDTH = 0.011;

    public enum Tool {
        PEN,
        ARROW,
        HIGHLIGHT
    }

    private record Stroke(Tool tool, List<Point> points) {}

    private final List<Stroke> strokes = new ArrayList<>();

    public void begin(Tool tool, Point at) {
        strokes.add(new Stroke(tool, new ArrayList<>(List.of(at))));
    }

    public void extend(Point to) {
        if (!strokes.isEmpty()) {
            strokes.get(strokes.size() - 1).points().add(to);
        }
    }

    /** Rubs out the last stroke; returns false if there was none. */
    public boolean undo() {
        return !strokes.isEmpty() && strokes.remove(strokes.size() - 1) != null;
    }

    public void clear() {
        strokes.clear();
    }

    /** The strokes alone, with the board's bounds and targets. A place highlighted twice is plain again. */
    Picture drawnOver(Picture board) {
        Sketch sketch = new Sketch(
                new Picture(board.bounds(), List.of(), List.of(), List.of(), board.targets(), List.of(), List.of()));
        double width = WIDTH * board.bounds().width();
        Set<Target> lit = new LinkedHashSet<>();
        for (Stroke stroke : strokes) {
            List<Point> points = stroke.points();
            switch (stroke.tool()) {
                case PEN ->
                    sketch.over()
                            .draw(
                                    Contour.polyline(
                                            points.size() == 1 ? List.of(points.get(0), points.get(0)) : points),
                                    Ink.stroke(Role.RED, width));
                case ARROW ->
                    arrow(
                            sketch,
                            snapped(board, points.get(0)),
                            snapped(board, points.get(points.size() - 1)),
                            2 * width);
                case HIGHLIGHT ->
                    points.stream()
                            .flatMap(point -> board.targetAt(point).stream())
                            .distinct()
                            .forEach(target -> toggle(lit, target));
            }
        }
        lit.forEach(
                target -> sketch.draw(target.outline(), Ink.fill(Role.YELLOW).faded(0.4))
                        .draw(target.outline(), Ink.stroke(Role.ORANGE, width)));
        return sketch.finish();
    }

    private static void toggle(Set<Target> lit, Target target) {
        if (!lit.remove(target)) {
            lit.add(target);
        }
    }

    private static Point snapped(Picture board, Point point) {
        return board.targetAt(point).map(Target::centre).orElse(point);
    }

    private static void arrow(Sketch sketch, Point from, Point to, double width) {
        if (!from.equals(to)) {
            sketch.over()
                    .draw(
                            Contour.arrow(from, to, width),
                            Ink.fill(Role.BLUE)
                                    .edged(Role.WHITE_PIECE, width / 8)
                                    .faded(0.85));
        }
    }
}
