package igroteka.engine;

/**
 * Rules under which a player does not see the whole position. Pictures, opponents and hints are given only
 * {@link #seenBy}, and the solvers leave such games alone.
 */
public interface Concealed<P, M> extends Rules<P, M> {
    /** The position with everything that the player may not know taken out. Their legal moves stay the same. */
    P seenBy(P position, int player);

    /** What a player sees under any rules. */
    static <P, M> P view(Rules<P, M> rules, P position, int player) {
        return rules instanceof Concealed<P, M> concealed ? concealed.seenBy(position, player) : position;
    }
}
