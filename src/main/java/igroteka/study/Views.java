package igroteka.study;

import igroteka.engine.Concealed;
import igroteka.engine.History;
import igroteka.engine.Rules;

/** Keeps what a player may not know away from pictures and strategies. */
final class Views {
    private Views() {}

    /** The whole game or, where something is hidden, only what the player sees now: earlier moves may tell too much. */
    static <P, M> History<P, M> seenBy(Rules<P, M> rules, History<P, M> history, int player) {
        return rules instanceof Concealed<P, M> concealed
                ? History.from(concealed.seenBy(history.position(), player))
                : history;
    }
}
