package igroteka.games.slither;

import igroteka.engine.History;
import igroteka.engine.solve.Budget;
import igroteka.game.Strategy;
import java.util.HashSet;
import java.util.Set;

/** Plays a strategy against every defence. */
final class StrategyTrial {
    private static final int NODES_PER_POSITION = 20;

    private final SlitherRules rules;
    private final Strategy<Trail, Segment> strategy;
    private final int side;
    private final Budget budget;
    private int positions;
    private int failures;

    StrategyTrial(SlitherRules rules, Strategy<Trail, Segment> strategy, int side, Budget budget) {
        this.rules = rules;
        this.strategy = strategy;
        this.side = side;
        this.budget = budget;
    }

    /** The positions met with the defender to move, those of each opening counted apart. */
    int positions() {
        return positions;
    }

    /** How many times the strategy had no answer. */
    int failures() {
        return failures;
    }

    void run(History<Trail, Segment> start) {
        follow(start, new HashSet<>());
    }

    private void follow(History<Trail, Segment> history, Set<Trail> seen) {
        budget.spend(NODES_PER_POSITION);
        Trail trail = history.position();
        if (rules.mover(trail) == side) {
            strategy.reply()
                    .apply(history)
                    .ifPresentOrElse(move -> follow(history.then(rules, move), seen), () -> failures++);
        } else if (seen.add(trail)) {
            positions++;
            for (Segment move : rules.moves(trail)) {
                // The answers may depend on the opening, so what is known of one says nothing of another.
                follow(history.then(rules, move), trail.isEmpty() ? new HashSet<>() : seen);
            }
        }
    }
}
