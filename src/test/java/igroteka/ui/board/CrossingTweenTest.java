package igroteka.ui.board;

import static org.junit.jupiter.api.Assertions.assertEquals;

import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Crossing;
import igroteka.picture.Ink;
import igroteka.picture.Inscription;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Shape;
import igroteka.picture.Sketch;
import igroteka.picture.Sprite;
import igroteka.picture.Surface;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A piece on a ring of eight cells. */
class CrossingTweenTest {
    private static final Box RING = new Box(0, 0, 8, 1);
    private static final Sprite DOT =
            new Sprite("dot", List.of(new Shape(Contour.circle(Point.ORIGIN, 0.25), Ink.fill(Role.INK))));

    private static Picture standing(double x) {
        return new Sketch(RING).piece(DOT, new Point(x, 0.5), 1, "cell " + x).finish();
    }

    private static Picture arrived(double from, double beyond) {
        Crossing way = new Crossing(RING, new Point(from, 0.5), new Point(beyond, 0.5));
        return new Sketch(standing(way.at(1).x())).crossing(way).finish();
    }

    private static List<Double> halfway(Picture from, Picture to) {
        List<Double> places = new ArrayList<>();
        Surface recorder = new Surface() {
            @Override
            public void draw(Contour contour, Ink ink) {
                places.add(Math.rint(2 * contour.bounds().centre().x()) / 2);
            }

            @Override
            public void write(Inscription inscription, double opacity) {
                places.add(inscription.at().x());
            }
        };
        new Tween(from, to).frame(0.5).forEach(dab -> dab.paint(recorder));
        return places;
    }

    @Test
    void aMoveAndItsUndoingGoOverTheSeam() {
        assertEquals(List.of(7.5), halfway(standing(0.5), arrived(0.5, -1.5)));
        assertEquals(List.of(7.5), halfway(arrived(0.5, -1.5), standing(0.5)));
        assertEquals(List.of(3.5), halfway(standing(0.5), standing(6.5)));
    }

    @Test
    void aRoundTripIsShownOnce() {
        assertEquals(List.of(4.5), halfway(standing(0.5), arrived(0.5, 8.5)));
        assertEquals(List.of(0.5), halfway(arrived(0.5, 8.5), standing(0.5)));
    }
}
