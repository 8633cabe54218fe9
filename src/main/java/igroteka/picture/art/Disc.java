package igroteka.picture.art;

import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Shape;
import igroteka.picture.Sprite;
import igroteka.text.Names;

/** A turned wooden draughtsman, seen from above. */
public enum Disc {
    WHITE(Role.WHITE_PIECE, Role.BLACK_PIECE),
    BLACK(Role.BLACK_PIECE, Role.WHITE_PIECE);

    private final Role body;
    private final Role rings;

    Disc(Role body, Role rings) {
        this.body = body;
        this.rings = rings;
    }

    /** White for the first player and black for the second. */
    public static Disc of(int player) {
        return player == 0 ? WHITE : BLACK;
    }

    public Sprite sprite() {
        Point centre = new Point(50, 49);
        return Sprite.drawn(
                Names.of(this) + "-disc",
                new Shape(
                        Contour.circle(centre.plus(1.5, 4), 39),
                        Ink.fill(Role.BLACK_PIECE).faded(0.3)),
                new Shape(Contour.circle(centre, 38), Ink.fill(body).edged(Role.BLACK_PIECE, 2.2)),
                new Shape(Contour.circle(centre, 28), Ink.stroke(rings, 2.2).faded(0.45)),
                new Shape(Contour.circle(centre, 17), Ink.stroke(rings, 1.8).faded(0.3)));
    }
}
