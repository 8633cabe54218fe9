package igroteka.engine.opponent;

/** How well the computer plays. */
public enum Level {
    /** Takes a win that is one move away, and otherwise plays as it pleases. */
    EASY,
    /** Looks a move or two ahead. */
    MEDIUM,
    /** Never errs where the game can be solved in time, and searches as deep as it can elsewhere. */
    HARD
}
