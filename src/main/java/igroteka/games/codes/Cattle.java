package igroteka.games.codes;

import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Shape;
import igroteka.picture.Sprite;

/** The two heads: a dark bull with great horns and a ring, and a white cow with a patch. */
final class Cattle {
    private static final Contour HEAD =
            Contour.parse("M28 30 C38 20 62 20 72 30 C76 46 70 58 68 70 L32 70 C30 58 24 46 28 30 Z");
    private static final Contour MUZZLE = Contour.rounded(new Box(27, 60, 46, 28), 13);
    private static final Contour EYES = pair(Contour.circle(new Point(39, 45), 4));
    private static final Contour NOSTRILS = pair(Contour.circle(new Point(41, 72), 3));

    static final Sprite BULL = Sprite.drawn(
            "bull",
            outlined(pair(Contour.parse("M32 40 C8 42 0 22 10 2 C12 20 22 24 36 26 Z")), Role.YELLOW),
            outlined(HEAD, Role.BROWN),
            outlined(MUZZLE, Role.BROWN),
            new Shape(EYES, Ink.fill(Role.WHITE_PIECE)),
            new Shape(NOSTRILS, Ink.fill(Role.BLACK_PIECE)),
            new Shape(Contour.circle(new Point(50, 87), 9), Ink.stroke(Role.ORANGE, 5)));

    static final Sprite COW = Sprite.drawn(
            "cow",
            outlined(pair(Contour.parse("M34 28 C30 22 31 16 34 12 C37 18 40 21 44 24 Z")), Role.GREY),
            outlined(pair(Contour.parse("M30 34 C18 28 8 34 4 46 C14 52 26 48 30 44 Z")), Role.WHITE_PIECE),
            outlined(HEAD, Role.WHITE_PIECE),
            new Shape(
                    Contour.parse("M50 23 C60 23 68 26 72 30 L73 40 C62 40 52 36 50 23 Z"), Ink.fill(Role.BLACK_PIECE)),
            outlined(MUZZLE, Role.PINK),
            new Shape(EYES.and(NOSTRILS), Ink.fill(Role.BLACK_PIECE)));

    private Cattle() {}

    private static Contour pair(Contour left) {
        return left.and(left.map(point -> new Point(100 - point.x(), point.y())));
    }

    private static Shape outlined(Contour contour, Role fill) {
        return new Shape(contour, Ink.fill(fill).edged(Role.BLACK_PIECE, 3));
    }
}
