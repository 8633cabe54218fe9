package igroteka.engine;

/** Rules under which turned or mirrored positions have one value, so a search need look at only one of them. */
public interface Symmetric<P, M> extends Rules<P, M> {
    /** The same representative for every position of a family. */
    P canonical(P position);
}
