package igroteka.games.chase;

/** What happens next in a chase. */
enum Turn {
    /** The cats take their places. */
    PLACING,
    /** The mouse makes the first step of two. */
    MOUSE_TWICE,
    MOUSE,
    CATS,
    /** Nothing: the mouse has jumped off the board. */
    OVER;

    boolean mouseMoves() {
        return this == MOUSE || this == MOUSE_TWICE;
    }
}
