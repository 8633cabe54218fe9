package igroteka.game;

import igroteka.text.Message;
import java.util.Map;
import java.util.Random;

/**
 * Proposes exercises for one game. The generator proves each proposal and measures its level, so a proposal may be
 * unsound or of another level than was asked for, but it should be cheap.
 */
public interface Composer {
    /** A proposal that depends on nothing but the random numbers and the level, from 1 to 5. */
    Draft propose(Random random, int level);

    /** The keys of a {@code board} block. */
    record Draft(Map<String, String> rules, String position, String goal, Message task) {}
}
