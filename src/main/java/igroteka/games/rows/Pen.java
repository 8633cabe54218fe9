package igroteka.games.rows;

import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Shape;
import igroteka.picture.Sprite;
import java.util.ArrayList;
import java.util.List;

/** Crosses, noughts and strokes as a hand draws them. */
final class Pen {
    private static final int HANDS = 5;
    private static final Contour CROSS = Contour.parse("M25 22C41 39 58 59 77 78M76 21C60 36 40 58 24 79");
    private static final Contour NOUGHT =
            Contour.parse("M57 21C35 17 20 35 22 54C24 73 40 82 55 79C72 76 81 60 78 44C75 29 62 21 44 25");

    private Pen() {}

    static Role colour(Sign sign) {
        return sign == Sign.CROSS ? Role.FIRST : Role.SECOND;
    }

    /** The sign leans a little, each cell's in its own way. */
    static Sprite sprite(Sign sign, int cell) {
        int hand = cell * 3 % HANDS;
        double lean = (hand - 2) * 0.045;
        Contour contour = (sign == Sign.CROSS ? CROSS : NOUGHT)
                .map(point -> point.plus(lean * (50 - point.y()), lean * (point.x() - 50)));
        return Sprite.drawn(sign.letter() + hand, new Shape(contour, Ink.stroke(colour(sign), 8.5)));
    }

    /** A line through the points that runs a little past both ends. */
    static Contour strike(List<Point> points) {
        List<Point> path = new ArrayList<>(points);
        path.add(0, past(points.get(0), points.get(1)));
        path.add(past(points.get(points.size() - 1), points.get(points.size() - 2)));
        return Contour.polyline(path);
    }

    private static Point past(Point end, Point before) {
        return end.towards(before, -0.38 / end.distance(before));
    }
}
