package igroteka.engine;

/**
 * A question put to the reader, whose one move is an answer. It is a guess at a secret, the right answer, which may
 * take a search to find and so is looked at only when the guess is judged.
 */
public interface Asking<P, M> extends Guessing<P, M> {
    /** The right answer. It may search, and is refused as bad input if the question has none. */
    M solution();
}
