package igroteka.games.rows;

import igroteka.engine.Outcome;
import igroteka.engine.solve.Budget;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Counts the games that can follow a position, meeting each position once. */
final class Census {
    private static final int MOST_POSITIONS = 300_000;
    private static final int NODES_PER_POSITION = 5;

    /** Games by their result. */
    record Games(long first, long second, long drawn) {
        static Games ending(Outcome outcome) {
            int lead = outcome.lead(0);
            return new Games(lead > 0 ? 1 : 0, lead < 0 ? 1 : 0, lead == 0 ? 1 : 0);
        }

        Games plus(Games other) {
            return new Games(first + other.first, second + other.second, drawn + other.drawn);
        }

        long all() {
            return first + second + drawn;
        }
    }

    private final MarkRules rules;
    private final Function<Marks, List<Move>> moves;
    private final Budget budget;
    private final Map<Marks, Games> counted = new HashMap<>();

    /** Only the given moves are followed, so that one side can be held to a strategy. */
    Census(MarkRules rules, Function<Marks, List<Move>> moves, Budget budget) {
        this.rules = rules;
        this.moves = moves;
        this.budget = budget;
    }

    Games games(Marks marks) {
        Games games = counted.get(marks);
        if (games == null) {
            budget.spend(NODES_PER_POSITION);
            if (counted.size() > MOST_POSITIONS) {
                throw new Budget.Exhausted();
            }
            games = rules.outcome(marks)
                    .map(Games::ending)
                    .orElseGet(() -> moves.apply(marks).stream()
                            .map(move -> games(rules.play(marks, move)))
                            .reduce(Games::plus)
                            .orElseThrow());
            counted.put(marks, games);
        }
        return games;
    }

    int positions(Marks marks) {
        games(marks);
        return counted.size();
    }
}
