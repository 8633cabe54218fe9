package igroteka.picture.art;

import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Shape;
import igroteka.picture.Sprite;
import java.util.List;

/** The lens-shaped stones of renju and go. */
public enum Stone {
    BLACK(Role.BLACK_PIECE, Role.WHITE_PIECE),
    WHITE(Role.WHITE_PIECE, Role.BLACK_PIECE);

    private static final double RADIUS = 0.46;

    private final Role body;
    private final Role writing;

    Stone(Role body, Role writing) {
        this.body = body;
        this.writing = writing;
    }

    public Sprite sprite() {
        return new Sprite(
                "stone-" + name(),
                List.of(
                        new Shape(
                                Contour.circle(new Point(0.03, 0.04), RADIUS),
                                Ink.fill(Role.BLACK_PIECE).faded(0.25)),
                        new Shape(
                                Contour.circle(Point.ORIGIN, RADIUS),
                                Ink.fill(body).edged(Role.BLACK_PIECE, 0.03)),
                        new Shape(
                                Contour.circle(new Point(-0.15, -0.17), 0.16),
                                Ink.fill(Role.WHITE_PIECE).faded(0.14))));
    }

    /** The colour that can be read on this stone. */
    public Role writing() {
        return writing;
    }
}
