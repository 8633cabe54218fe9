package igroteka.game;

import igroteka.engine.solve.Budget;
import igroteka.text.Message;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;

/**
 * Proposes exercises for one game. The generator proves each proposal and measures its level, so a proposal may be
 * unsound or of another level than was asked for, but it should be cheap: most are thrown away unread.
 */
public interface Composer {
    /** A proposal that depends on nothing but the random numbers and the level, from 1 to 5. */
    Draft propose(Random random, int level);

    /** Several proposals, where they come cheaper together; work that is not small is paid from the budget. */
    default List<Draft> proposeSeveral(Random random, int level, Budget budget) {
        return List.of(propose(random, level));
    }

    /**
     * The dear part of composing, done only for a proposal that the generator takes up: it may reject the proposal, or
     * reword its goal, task and hints, but leaves the rules and the position alone.
     */
    default Optional<Draft> finish(Draft draft, int level, Budget budget) {
        return Optional.of(draft);
    }

    /** A composer that keeps to the options that a user has fixed. Proposals that contradict them are dropped. */
    default Composer under(Fields fixed) {
        return this;
    }

    /** The points of difficulty at which levels 2, 3, 4 and 5 begin; docs/generator.md says how they are counted. */
    default List<Integer> scale() {
        return List.of(6, 9, 12, 15);
    }

    /** The keys of a {@code board} block. */
    record Draft(Map<String, String> rules, String position, String goal, Message task, List<Message> hints) {
        public Draft {
            rules = Collections.unmodifiableMap(new TreeMap<>(rules));
            hints = List.copyOf(hints);
        }

        public Draft(Map<String, String> rules, String position, String goal, Message task) {
            this(rules, position, goal, task, List.of());
        }

        /** The same board with another goal. */
        public Draft asking(String otherGoal, Message otherTask) {
            return new Draft(rules, position, otherGoal, otherTask, hints);
        }
    }
}
