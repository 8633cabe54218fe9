package igroteka.picture.art;

import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Shape;
import igroteka.picture.Sprite;
import igroteka.text.Names;

/** A peg with a round head, standing in its hole. */
public enum Peg {
    WHITE(Role.WHITE_PIECE),
    BLACK(Role.BLACK_PIECE),
    /** A peg that belongs to nobody. */
    RED(Role.RED);

    private final Role paint;

    Peg(Role paint) {
        this.paint = paint;
    }

    /** White for the first player and black for the second. */
    public static Peg of(int player) {
        return player == 0 ? WHITE : BLACK;
    }

    public Sprite sprite() {
        return Sprite.drawn(
                Names.of(this) + "-peg",
                new Shape(
                        Contour.circle(new Point(54, 56), 32),
                        Ink.fill(Role.BLACK_PIECE).faded(0.28)),
                new Shape(Contour.circle(new Point(50, 49), 32), Ink.fill(paint).edged(Role.BLACK_PIECE, 2.2)),
                new Shape(
                        Contour.parse("M79 37 C90 68 58 92 31 74 C56 79 78 62 79 37 Z"),
                        Ink.fill(Role.BLACK_PIECE).faded(0.18)),
                new Shape(
                        Contour.parse("M29 45 C30 36 37 29 46 28"),
                        Ink.stroke(Role.WHITE_PIECE, 6).faded(0.7)));
    }
}
