package igroteka.engine.solve;

import java.util.Optional;

/**
 * Rules under which nobody plays a decided fight out, as nobody takes a dead group off the board in go. A task is done
 * once its aim is proved and the author's line, or else the other side's threats, have run out.
 */
public interface Conceding<P, M> extends Shortcut<P, M> {
    /** A move of the side that cannot stop the aim, which would stop it if it went unanswered. */
    Optional<M> threat(P position, Aim aim, Budget budget);
}
