package igroteka.games.chessboard;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Size;
import igroteka.game.GridLayout;
import igroteka.game.Overlay;
import igroteka.game.View;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.Message;
import java.util.List;

/** 64 = 65: the four pieces of the board seem to fill a 13×5 rectangle, until a lens shows the slit between them. */
final class MissingSquare implements Figure {
    private static final Overlay LENS = new Overlay("lens", Message.of("chessboard.lens"), Overlay.Kind.REVEALING);

    /** The rectangle lies below the board. */
    private static final double FLOOR = -6;

    private static final double POWER = 4;
    private static final Polygon WATCHED = Polygon.rectangle(4.5, FLOOR + 1.5, 1, 1);
    private static final Polygon SLIT = Polygon.of(0, 0, 8, 3, 13, 5, 5, 2).shifted(0, FLOOR);

    @Override
    public List<Tile> tiles() {
        Polygon lower = Polygon.of(0, 5, 8, 5, 8, 8);
        Polygon upper = Polygon.of(0, 5, 8, 8, 0, 8);
        Polygon left = Polygon.of(0, 0, 5, 0, 3, 5, 0, 5);
        Polygon right = Polygon.of(5, 0, 8, 0, 8, 5, 3, 5);
        return List.of(
                new Tile(lower, lower.shifted(0, FLOOR - 5)),
                new Tile(upper, upper.shifted(5, FLOOR - 3)),
                new Tile(left, left.turned().shifted(0, FLOOR + 5)),
                new Tile(right, right.turned().shifted(8, FLOOR + 8)));
    }

    @Override
    public Polygon frame() {
        return Polygon.rectangle(0, FLOOR, 13, 5);
    }

    @Override
    public Message rules() {
        return Message.of("chessboard.paradox-rules");
    }

    @Override
    public Message moral() {
        return Message.of("chessboard.paradox-solved");
    }

    @Override
    public List<Overlay> overlays() {
        return List.of(LENS);
    }

    /** A thick edge is the whole of the trick. */
    @Override
    public double edge(View<Bits, Integer> view) {
        return view.shows(LENS) ? 0.015 : 0.14;
    }

    @Override
    public Sketch scenery(View<Bits, Integer> view, List<Polygon> places) {
        Sketch sketch = new Sketch(new Box(0, -8, 13, 8 - FLOOR).grown(0.3));
        new GridLayout(Grid.square(8), new Point(0, -8)).squared(sketch);
        new GridLayout(new Grid(new Size(13, 5)), new Point(0, -5 - FLOOR)).squared(sketch);
        sketch.write("← 8 × 8 = 64", new Point(10.6, -7.3), 0.6, Role.INK);
        sketch.write("↓ 13 × 5 = 65", new Point(10.6, 0.3), 0.6, Role.INK);
        if (view.shows(LENS)) {
            lens(sketch, places, view.position().size() == places.size());
        }
        return sketch;
    }

    private static void lens(Sketch sketch, List<Polygon> places, boolean finished) {
        if (finished) {
            sketch.draw(SLIT.contour(), Ink.fill(Role.BAD));
            sketch.draw(magnified(SLIT), Ink.fill(Role.BAD));
        }
        for (int tile = 0; tile < places.size(); tile++) {
            if (places.get(tile).overlaps(WATCHED)) {
                sketch.draw(
                        magnified(places.get(tile)), Ink.fill(COLOURS.get(tile)).faded(0.45));
                sketch.draw(magnified(places.get(tile)), Ink.stroke(Role.INK, 0.04));
            }
        }
        Ink rim = Ink.stroke(Role.INK, 0.08);
        sketch.over().draw(WATCHED.contour(), rim).draw(magnified(WATCHED), rim);
    }

    private static Contour magnified(Polygon figure) {
        Point corner = WATCHED.corners().get(0);
        return figure.within(WATCHED)
                .map(point -> new Point(8.7 + POWER * (point.x() - corner.x()), 1.5 + POWER * (point.y() - corner.y())))
                .contour();
    }
}
