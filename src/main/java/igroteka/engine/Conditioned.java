package igroteka.engine;

import java.util.List;

/**
 * Rules that name things to achieve or avoid other than winning. The problem goals ask for the conditions
 * {@code mate}, {@code mated} and {@code stalemate}.
 */
public interface Conditioned<P, M> extends Rules<P, M> {
    List<String> conditions();

    /** Whether the condition has come about, as seen by the given player. */
    boolean holds(String condition, P position, int side);
}
