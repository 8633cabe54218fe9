package igroteka.games.routes;

import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Role;
import igroteka.picture.Shape;
import igroteka.picture.Sprite;

/** What stands on Attila's board besides the chess men. */
final class Scenery {
    static final Sprite FLAME = Sprite.drawn(
            "flame",
            new Shape(
                    Contour.parse("M50 90 C30 90 18 77 19 61 C20 51 26 45 27 35 C33 39 36 44 37 50 C38 34 52 27 49 9"
                            + " C63 18 68 32 66 46 C70 43 73 39 74 33 C80 43 83 52 82 62 C81 78 69 90 50 90 Z"),
                    Ink.fill(Role.RED)),
            new Shape(
                    Contour.parse("M50 89 C36 89 27 80 28 68 C28 64 29 61 30 58 C33 62 37 64 41 64 C41 51 53 45 55 32"
                            + " C60 41 60 51 59 60 C65 60 69 57 72 54 C76 72 68 89 50 89 Z"),
                    Ink.fill(Role.ORANGE)),
            new Shape(
                    Contour.parse(
                            "M50 88 C42 88 38 82 40 76 C42 69 49 67 51 58 C57 65 62 71 61 78 C60 84 56 88 50 88 Z"),
                    Ink.fill(Role.YELLOW)));

    static final Sprite CLOSED_TENT = tent(
            "closed-tent",
            new Shape(Contour.parse("M50 50 L50 86 M42 64 L58 72 M58 64 L42 72"), Ink.stroke(Role.BLACK_PIECE, 3)));

    static final Sprite OPEN_TENT = tent(
            "open-tent",
            new Shape(
                    Contour.parse("M50 46 C48 62 43 76 34 86 L66 86 C57 76 52 62 50 46 Z"),
                    Ink.fill(Role.GREEN).edged(Role.BLACK_PIECE, 3)));

    private Scenery() {}

    private static Sprite tent(String name, Shape door) {
        return Sprite.drawn(
                name,
                new Shape(
                        Contour.parse("M50 30 L50 9 L72 15 L50 22"),
                        Ink.fill(Role.BLUE).edged(Role.BLACK_PIECE, 2.5)),
                new Shape(
                        Contour.parse("M50 29 C42 42 30 50 19 55 L13 86 L87 86 L81 55 C70 50 58 42 50 29 Z"),
                        Ink.fill(Role.WHITE_PIECE).edged(Role.BLACK_PIECE, 3.5)),
                door);
    }
}
