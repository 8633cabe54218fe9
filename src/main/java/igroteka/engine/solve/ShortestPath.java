package igroteka.engine.solve;

import igroteka.engine.History;
import igroteka.engine.Listed;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;

/** Breadth-first search: the fewest moves that take a one-player puzzle to its aim. */
public final class ShortestPath {
    /** About 100 MB of small positions. */
    private static final int MOST_POSITIONS = 800_000;

    private ShortestPath() {}

    /** A shortest way of at most {@code limit} moves, or nothing if there is none. */
    public static <P, M> Optional<List<M>> find(Listed<P, M> rules, P start, Aim aim, int limit, Budget budget) {
        Set<P> seen = new HashSet<>(List.of(start));
        Queue<History<P, M>> frontier = new ArrayDeque<>(List.of(History.<P, M>from(start)));
        while (!frontier.isEmpty()) {
            History<P, M> way = frontier.remove();
            Standing standing = aim.standing(rules, way.position());
            if (standing == Standing.REACHED) {
                return Optional.of(way.moves());
            }
            if (seen.size() > MOST_POSITIONS) {
                throw new Budget.Exhausted();
            }
            if (standing == Standing.OPEN && way.plies() < limit) {
                for (M move : rules.moves(way.position())) {
                    budget.spend();
                    History<P, M> longer = way.then(rules, move);
                    if (seen.add(longer.position())) {
                        frontier.add(longer);
                    }
                }
            }
        }
        return Optional.empty();
    }
}
