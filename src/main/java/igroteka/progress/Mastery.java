package igroteka.progress;

/** How far a learner has come with one puzzle. */
public enum Mastery {
    UNTRIED,
    STARTED,
    /** Solved, but so far only with help. */
    HELPED,
    SOLVED
}
