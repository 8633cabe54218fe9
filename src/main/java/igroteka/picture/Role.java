package igroteka.picture;

/** What a colour is for. Each theme's style sheet gives every role a value under the same name. */
public enum Role {
    /** The sheet that a board lies on. */
    PAPER,
    INK,
    /** Coordinates and other quiet writing. */
    FAINT,
    /** The ruling of squared paper. */
    RULING,
    /** A blue ballpoint. */
    PEN,
    LIGHT_SQUARE,
    DARK_SQUARE,
    WOOD,
    WOOD_LINE,
    CLOTH,
    WATER,
    LAND,
    /** Light in every theme, as {@link #BLACK_PIECE} is dark in every theme. */
    WHITE_PIECE,
    BLACK_PIECE,
    /** The players' own colours, readable on {@link #PAPER}. */
    FIRST,
    SECOND,
    THIRD,
    RED,
    ORANGE,
    YELLOW,
    GREEN,
    BLUE,
    VIOLET,
    PINK,
    GREY,
    BROWN,
    GOOD,
    BAD,
    HINT,
    LAST_MOVE,
    /** The selected piece and the places where it can go. */
    LEGAL
}
