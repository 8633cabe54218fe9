package igroteka.engine;

/** Rules with chance, which lives in the position as a seed. Every new game is dealt afresh. */
public interface Dealt<P, M> extends Rules<P, M> {
    P deal(P start, long seed);
}
