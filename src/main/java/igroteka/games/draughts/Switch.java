package igroteka.games.draughts;

/** A way in which a game departs from Russian draughts. */
enum Switch {
    /** Play is on all squares, along ranks and files; victims leave at once, and one piece against one is a draw. */
    STRAIGHT,
    /** On such a board, quiet moves may be diagonal too. */
    DIAGONAL_STEPS,
    NO_BACKWARD_CAPTURE,
    SHORT_KINGS,
    BLACK_STARTS,
    /** The capture that takes most pieces is compulsory. */
    MAJORITY,
    /** A man is crowned only where its move ends. */
    LATE_CROWN,
    /** Victims go under their captor. */
    COLUMNS,
    SELF_CAPTURE,
    /** A player moves the pieces of either colour. */
    EITHER_COLOUR,
    GIVEAWAY
}
