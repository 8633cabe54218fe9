package igroteka.book;

/** What the reader does with a diagram. */
public enum Mode {
    /** Steps through the author's line. */
    SHOW,
    /** Reaches the goal. */
    SOLVE,
    /** Plays the computer or a friend. */
    PLAY,
    /** Moves freely for every side. */
    EXPLORE
}
