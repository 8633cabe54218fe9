package igroteka.engine;

/** Rules that count move paths in their own compact form of moves, with the generator that lists them. */
public interface Counted<P, M> extends Listed<P, M> {
    /** What {@link Perft} would count by listing. */
    long paths(P position, int depth);
}
