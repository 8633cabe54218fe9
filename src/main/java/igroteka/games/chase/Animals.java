package igroteka.games.chase;

import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Shape;
import igroteka.picture.Sprite;

/** A ginger cat and a grey mouse. They differ in outline as well as in colour. */
final class Animals {
    private static final Ink WHISKERS = Ink.stroke(Role.BLACK_PIECE, 1.4);
    private static final Ink DARK = Ink.fill(Role.BLACK_PIECE);
    private static final Ink WHITE = Ink.fill(Role.WHITE_PIECE);
    private static final Ink PINK = Ink.fill(Role.PINK);
    private static final String CAT_TAIL = "M66 87 C86 90 93 76 86 63";
    private static final String MOUSE_TAIL = "M60 84 C78 92 92 82 84 71 C80 65 84 59 90 60";

    static final Sprite CAT = Sprite.drawn(
            "cat",
            path(CAT_TAIL, Ink.stroke(Role.BLACK_PIECE, 11.5)),
            path(CAT_TAIL, Ink.stroke(Role.ORANGE, 7)),
            path("M35 56 C26 68 22 92 34 92 L64 92 C76 92 72 68 63 56 Z", fur(Role.ORANGE)),
            path("M39 62 C39 74 45 80 49 82 C53 80 59 74 59 62 Z", WHITE),
            path("M35 93 C33 82 48 82 47 93 Z M51 93 C50 82 65 82 63 93 Z", fur(Role.WHITE_PIECE)),
            path(
                    "M22 31 C19 22 20 13 23 7 C30 9 36 13 40 19 C46 17 52 17 58 19 C62 13 68 9 75 7"
                            + " C78 13 79 22 76 31 C86 52 72 66 49 66 C26 66 12 52 22 31 Z",
                    fur(Role.ORANGE)),
            path("M25 26 C24 21 24 17 26 13 C30 15 33 17 35 21 Z M73 26 C74 21 74 17 72 13 C68 15 65 17 63 21 Z", PINK),
            path("M49 20 L49 29 M42 22 L43 27 M56 22 L55 27", Ink.stroke(Role.BROWN, 2.6)),
            path("M49 45 C36 45 32 62 49 63 C66 62 62 45 49 45 Z", WHITE),
            disc(36, 39, 7, Ink.fill(Role.GREEN).edged(Role.BLACK_PIECE, 1.6)),
            disc(62, 39, 7, Ink.fill(Role.GREEN).edged(Role.BLACK_PIECE, 1.6)),
            disc(36.5, 39, 4.2, DARK),
            disc(61.5, 39, 4.2, DARK),
            disc(38.5, 36.5, 2, WHITE),
            disc(63.5, 36.5, 2, WHITE),
            path("M45 48 L53 48 L49 52.5 Z", PINK.edged(Role.BLACK_PIECE, 1.4)),
            path("M41 55 C43 59 49 58 49 53 C49 58 55 59 57 55", WHISKERS),
            path("M31 51 L9 47 M31 55 L10 58 M67 51 L89 47 M67 55 L82 57", WHISKERS));

    static final Sprite MOUSE = Sprite.drawn(
            "mouse",
            path(MOUSE_TAIL, Ink.stroke(Role.BLACK_PIECE, 5.6)),
            path(MOUSE_TAIL, Ink.stroke(Role.PINK, 2.8)),
            path("M39 60 C28 72 29 90 48 90 C67 90 68 72 57 60 Z", fur(Role.GREY)),
            disc(48, 78, 9, WHITE),
            path("M31 92 C30 84 44 84 44 92 Z M52 92 C52 84 66 84 65 92 Z", PINK.edged(Role.BLACK_PIECE, 1.8)),
            disc(26, 27, 16, fur(Role.GREY)),
            disc(70, 27, 16, fur(Role.GREY)),
            disc(27, 28, 10.5, PINK),
            disc(69, 28, 10.5, PINK),
            path(
                    "M48 28 C62 28 70 38 69 48 C68 58 55 70 48 70 C41 70 28 58 27 48 C26 38 34 28 48 28 Z",
                    fur(Role.GREY)),
            disc(39.5, 47, 4.4, DARK),
            disc(56.5, 47, 4.4, DARK),
            disc(41, 45.3, 1.6, WHITE),
            disc(58, 45.3, 1.6, WHITE),
            path("M40 60 L19 56 M40 63 L21 68 M56 60 L77 56 M56 63 L75 68", WHISKERS),
            disc(48, 63, 4.4, PINK.edged(Role.BLACK_PIECE, 1.6)));

    private Animals() {}

    private static Ink fur(Role colour) {
        return Ink.fill(colour).edged(Role.BLACK_PIECE, 2.3);
    }

    private static Shape path(String outline, Ink ink) {
        return new Shape(Contour.parse(outline), ink);
    }

    private static Shape disc(double x, double y, double radius, Ink ink) {
        return new Shape(Contour.circle(new Point(x, y), radius), ink);
    }
}
