package igroteka.picture.art;

import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Shape;
import igroteka.picture.Sprite;

/** The animals of the old chess games, facing left. */
public enum Animal {
    CROCODILE(
            "M5 38 L30 46 C32 36 44 36 46 46 L52 39 L57 47 L63 40 L68 49 L75 43 L78 53 C86 52 90 42 90 28"
                    + " C100 52 92 70 76 73 L79 85 L64 85 L65 74 L50 74 L50 85 L35 85 L39 72 L6 70 L6 62 L11 64 L14 59"
                    + " L18 62 L21 58 L31 58 L22 53 L18 56 L15 50 L10 52 L4 45 Z",
            38,
            47,
            "M52 62 L72 62"),
    GIRAFFE(
            "M14 26 L31 14 L30 5 L35 5 L37 13 L47 10 L43 19 L56 50 L76 56 C82 58 82 64 82 70 L83 92 L75 92 L72 73"
                    + " L54 72 L51 92 L43 92 L42 62 L33 30 L17 34 Z",
            32,
            21,
            "M42 38 L43 40 M47 50 L48 52 M53 62 L55 62 M63 60 L64 61 M72 64 L73 65"),
    LION(
            "M50 8 L59 16 L71 13 L74 25 L86 29 L83 41 L92 50 L83 59 L86 71 L74 75 L71 87 L59 84 L50 92 L41 84 L29 87"
                    + " L26 75 L14 71 L17 59 L8 50 L17 41 L14 29 L26 25 L29 13 L41 16 Z",
            41,
            44,
            "M30 38 C22 26 36 22 40 30 L60 30 C64 22 78 26 70 38 C74 60 64 76 50 76 C36 76 26 60 30 38"
                    + " M58 44 L60 44 M45 54 L55 54 L50 60 Z M41 65 C46 67 50 64 50 60 C50 64 54 67 59 65"),
    UNICORN(
            "M32 90 C32 72 48 66 49 52 C42 58 34 58 27 67 C20 70 12 63 14 57 L30 33 L12 6 L39 26 L46 23 L52 12 L56 24"
                    + " C80 30 86 60 84 90 Z",
            37,
            39,
            "M58 33 C72 42 76 62 75 82"),
    BIRD(
            "M6 38 L16 28 C22 20 34 24 36 34 L42 44 C46 26 62 12 88 8 L80 22 L88 22 L77 35 L84 37 L70 48 L74 52"
                    + " L66 58 L94 70 L84 74 L88 82 L56 74 L52 84 L60 90 L36 90 L45 84 L45 74 C28 70 20 56 20 41 Z",
            25,
            33,
            "M44 56 C54 54 62 42 68 28"),
    ELEPHANT(
            "M8 74 C12 60 4 26 28 22 C38 20 44 24 48 27 C70 20 92 28 90 54 L88 86 L74 86 L72 68 L54 68 L53 86"
                    + " L39 86 L37 60 L23 54 C21 62 22 72 17 80 Z",
            23,
            38,
            "M35 31 C54 28 54 56 36 51 M27 52 L14 58"),
    CAMEL(
            "M6 26 L18 16 L27 15 C32 24 26 44 36 46 C40 22 52 24 57 42 C64 22 76 24 80 44 C90 48 90 58 87 66 L88 90"
                    + " L80 90 L76 69 L50 68 L47 90 L39 90 L38 66 C20 62 18 48 18 32 L8 33 Z",
            20,
            23,
            "M50 53 L68 53");

    private final String body;
    private final int eyeX;
    private final int eyeY;
    private final String lines;

    Animal(String body, int eyeX, int eyeY, String lines) {
        this.body = body;
        this.eyeX = eyeX;
        this.eyeY = eyeY;
        this.lines = lines;
    }

    public Sprite of(boolean white) {
        Role coat = white ? Role.WHITE_PIECE : Role.BLACK_PIECE;
        Role marks = white ? Role.BLACK_PIECE : Role.WHITE_PIECE;
        Contour outline = Contour.parse(body);
        return Sprite.drawn(
                name() + " " + coat,
                new Shape(outline, Ink.stroke(Role.WHITE_PIECE, 6)),
                new Shape(outline, Ink.fill(coat).edged(Role.BLACK_PIECE, 3.5)),
                new Shape(Contour.parse(lines), Ink.stroke(marks, 3.5)),
                new Shape(Contour.circle(new Point(eyeX, eyeY), 2.6), Ink.fill(marks)));
    }
}
