package igroteka.engine.goal;

import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What a judge has already asked the solvers. A verdict, the reply and each step of a hint all begin with the same
 * question, and one that was past the budget would be past it again.
 */
final class Precedents<P, M> {
    private static final int MOST_KEPT = 5_000;

    private record Question<P>(P position, int moves) {}

    /** An answer or, if there is none, how large a budget failed to find one. */
    private record Precedent<M>(Optional<Prospect<M>> prospect, long nodes) {}

    private final Map<Question<P>, Precedent<M>> known = new HashMap<>();

    Optional<Prospect<M>> prospect(P position, int moves, Budget budget, Supplier<Prospect<M>> search) {
        Question<P> question = new Question<>(position, moves);
        long nodes = budget.left();
        Precedent<M> precedent = known.get(question);
        if (precedent == null || precedent.prospect().isEmpty() && precedent.nodes() < nodes) {
            precedent = new Precedent<>(Budget.attempt(search), nodes);
            if (known.size() >= MOST_KEPT) {
                known.clear();
            }
            known.put(question, precedent);
        }
        return precedent.prospect();
    }
}
