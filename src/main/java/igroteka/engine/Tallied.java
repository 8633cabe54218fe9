package igroteka.engine;

/** A puzzle with a number to make small or large: what the goals {@code fewest} and {@code most} count. */
public interface Tallied<P, M> extends Rules<P, M> {
    /** The pieces placed or the shots spent so far. No listed move lowers it. */
    int tally(P position);
}
